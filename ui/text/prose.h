#pragma once

// Styled text as values. It has no markup, so a name from a user's file can only ever be text.

#include <QColor>
#include <QList>
#include <QRegion>
#include <QTextLayout>
#include <memory>
#include <optional>
#include <vector>

#include "ui/theme.h"

class QPainter;

namespace plab {

struct Span {
    QString text;
    /// Invalid means the theme's text colour.
    QColor colour;
    bool bold = false;
    /// Drawn reversed, on a rounded patch of its colour.
    bool chip = false;

    bool operator==(const Span&) const = default;
};

Span plain(const QString& text, const QColor& colour = {});
Span strong(const QString& text, const QColor& colour = {});
Span muted(const QString& text);
Span chip(const QString& text, const QColor& colour = {});

struct Paragraph {
    QList<Span> spans;
    /// Text above the ordinary size, such as a sum, is set smaller sooner than broken.
    TextSize size = TextSize::Body;
    bool gapAbove = false;
    /// Keeps its room but is not drawn, so that revealing it moves nothing.
    bool hidden = false;
    /// It is left out while presenting, when the lecturer does the talking.
    bool detail = false;

    bool operator==(const Paragraph&) const = default;
};

using Prose = QList<Paragraph>;

/// Each of these returns the paragraph with one field set.
Paragraph large(Paragraph paragraph);
Paragraph spaced(Paragraph paragraph);
Paragraph asDetail(Paragraph paragraph);

QString plainText(const Prose& prose);

/// Prose wrapped to a width, ready to paint.
class ProseLayout {
public:
    /// All of it is set at one scale: the largest, up to `mostScale`, at which no large paragraph
    /// is broken.
    ProseLayout(Prose prose, double width, double mostScale = 1);

    QSizeF size() const { return size_; }
    /// With an area, it leaves out the paragraphs that lie outside it.
    void paint(QPainter& painter, QPointF topLeft, const QRegion* area = nullptr) const;
    /// The lines in which another layout of the same width differs from this one.
    QRegion differenceFrom(const ProseLayout& other, int width) const;

private:
    QRect areaOf(int paragraph, int width) const;

    Prose prose_;
    std::vector<std::unique_ptr<QTextLayout>> layouts_;
    /// Where each paragraph ends.
    std::vector<int> bottoms_;
    double scale_;
    QSizeF size_{0, 0};
};

}  // namespace plab
