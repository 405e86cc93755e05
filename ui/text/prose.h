#pragma once

// Styled text as values. It has no markup, so a name from a user's file can only ever be text.

#include <QColor>
#include <QList>
#include <QRegion>
#include <QTextLayout>
#include <memory>
#include <optional>
#include <vector>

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
    /// In text heights.
    double size = 1;
    double gapAbove = 0;
    /// Keeps its room but is not drawn, so that revealing it moves nothing.
    bool hidden = false;
    /// It is left out while presenting, when the lecturer does the talking.
    bool detail = false;

    bool operator==(const Paragraph&) const = default;
};

using Prose = QList<Paragraph>;

Paragraph asDetail(Paragraph paragraph);

QString plainText(const Prose& prose);

/// Prose wrapped to a width, ready to paint.
class ProseLayout {
public:
    /// Every size is multiplied by `scale`, and then no paragraph is set larger than `largestSize`.
    /// Each gap between paragraphs is widened by `extraGap` pixels.
    ProseLayout(Prose prose, double width, double scale = 1, double largestSize = 10,
                int extraGap = 0);

    QSizeF size() const { return size_; }
    /// If a paragraph larger than ordinary text had to be broken, about the size that
    /// would fit it.
    std::optional<double> sizeThatFits() const { return sizeThatFits_; }
    /// With an area, it leaves out the paragraphs that lie outside it.
    void paint(QPainter& painter, QPointF topLeft, const QRegion* area = nullptr) const;
    /// The lines in which another layout of the same width differs from this one.
    QRegion differenceFrom(const ProseLayout& other, int width) const;

private:
    QRect areaOf(int paragraph, int width) const;

    Prose prose_;
    std::vector<std::unique_ptr<QTextLayout>> layouts_;
    /// Where each paragraph ends, and how large it is set.
    std::vector<std::pair<int, double>> bottomsAndSizes_;
    QSizeF size_{0, 0};
    std::optional<double> sizeThatFits_;
};

}  // namespace plab
