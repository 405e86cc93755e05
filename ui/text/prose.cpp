#include "ui/text/prose.h"

#include <QPainter>

#include "ui/theme.h"

namespace plab {
namespace {

constexpr double lineSpacing = 1.36;

QColor inkOf(const Span& span) {
    return span.colour.isValid() ? span.colour : colours().text;
}

/// A chip is padded, and never broken across lines.
QString shownText(const Span& span) {
    return span.chip ? QString(' ' + span.text + ' ').replace(' ', QChar::Nbsp) : span.text;
}

std::unique_ptr<QTextLayout> shapeParagraph(const Paragraph& paragraph, const QFont& font) {
    QString text;
    QList<QTextLayout::FormatRange> formats;
    for (const Span& span : paragraph.spans) {
        const QString shown = shownText(span);
        QTextCharFormat format;
        format.setForeground(span.chip ? colours().card : inkOf(span));
        if (span.bold) format.setFontWeight(QFont::DemiBold);
        formats.append({static_cast<int>(text.size()), static_cast<int>(shown.size()), format});
        text += shown;
    }
    auto layout = std::make_unique<QTextLayout>(text, quickFont(font, text));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LeftToRight);
    layout->setTextOption(option);
    layout->setFormats(formats);
    layout->setCacheEnabled(true);
    return layout;
}

double scaleFor(const Prose& prose, double width, double most) {
    double longest = 0;
    for (const Paragraph& paragraph : prose) {
        if (paragraph.size <= TextSize::Body) continue;
        double length = 0;
        for (const Span& span : paragraph.spans)
            length += QFontMetricsF(quickFont(textFont(paragraph.size, span.bold), span.text))
                          .horizontalAdvance(shownText(span));
        longest = std::max(longest, length);
    }
    // A scaled font is rounded to whole pixels, and so may be a little wider.
    return largestScale(
        most, [&](double scale) { return longest * scale * (scale == 1 ? 1 : 1.04) < width; });
}

void paintChips(QPainter& painter, const Paragraph& paragraph, const QTextLayout& layout,
                QPointF topLeft) {
    const QList<QTextLayout::FormatRange> ranges = layout.formats();
    for (int index = 0; index < ranges.size(); ++index) {
        if (!paragraph.spans[index].chip) continue;
        const auto& range = ranges[index];
        const QTextLine line = layout.lineForTextPosition(range.start);
        const QRectF patch(
            QPointF(line.cursorToX(range.start), line.y()),
            QPointF(line.cursorToX(range.start + range.length), line.y() + line.height()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(inkOf(paragraph.spans[index]));
        painter.drawRoundedRect(patch.translated(topLeft), em(0.3), em(0.3));
    }
}

}  // namespace

Span plain(const QString& text, const QColor& colour) {
    return {text, colour};
}

Span strong(const QString& text, const QColor& colour) {
    return {text, colour, true};
}

Span muted(const QString& text) {
    return {text, colours().muted};
}

Span chip(const QString& text, const QColor& colour) {
    return {text, colour, true, true};
}

Paragraph large(Paragraph paragraph) {
    paragraph.size = TextSize::Large;
    return paragraph;
}

Paragraph spaced(Paragraph paragraph) {
    paragraph.gapAbove = true;
    return paragraph;
}

Paragraph asDetail(Paragraph paragraph) {
    paragraph.detail = true;
    return paragraph;
}

QString plainText(const Prose& prose) {
    QStringList lines;
    for (const Paragraph& paragraph : prose) {
        QString line;
        for (const Span& span : paragraph.spans) line += span.text;
        if (!paragraph.hidden) lines << line.replace(QChar::Nbsp, ' ');
    }
    return lines.join('\n');
}

ProseLayout::ProseLayout(Prose prose, double width, double mostScale)
    : prose_(std::move(prose)), scale_(scaleFor(prose_, width, mostScale)) {
    for (const Paragraph& paragraph : prose_) {
        const QFont font = textFont(paragraph.size, false, scale_);
        const double lineHeight = qRound(font.pixelSize() * lineSpacing);
        const auto& layout = layouts_.emplace_back(shapeParagraph(paragraph, font));
        if (paragraph.gapAbove) size_.rheight() += em(0.4 * std::max(1.0, scale_));
        layout->beginLayout();
        for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
            line.setLineWidth(width);
            line.setPosition({0, std::round(size_.height() + (lineHeight - line.height()) / 2)});
            size_ = {std::max(size_.width(), line.naturalTextWidth()), size_.height() + lineHeight};
        }
        layout->endLayout();
        bottoms_.push_back(qCeil(size_.height()));
    }
}

QRect ProseLayout::areaOf(int paragraph, int width) const {
    const int top = paragraph > 0 ? bottoms_[paragraph - 1] : 0;
    // A little more, for subscripts and for letters that rise above their line.
    return QRect(0, top, width, bottoms_[paragraph] - top).adjusted(0, -2, 0, 2);
}

QRegion ProseLayout::differenceFrom(const ProseLayout& other, int width) const {
    QRegion changed;
    for (int index = 0; index < std::max(prose_.size(), other.prose_.size()); ++index) {
        const bool inBoth = index < std::min(prose_.size(), other.prose_.size());
        if (inBoth && scale_ == other.scale_ && prose_[index] == other.prose_[index] &&
            bottoms_[index] == other.bottoms_[index])
            continue;
        for (const ProseLayout* layout : {this, &other})
            if (index < layout->prose_.size()) changed += layout->areaOf(index, width);
    }
    return changed;
}

void ProseLayout::paint(QPainter& painter, QPointF topLeft, const QRegion* area) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < prose_.size(); ++index) {
        if (prose_[index].hidden ||
            (area && !area->intersects(areaOf(index, qCeil(size_.width())))))
            continue;
        paintChips(painter, prose_[index], *layouts_[index], topLeft);
        painter.setPen(colours().text);
        layouts_[index]->draw(&painter, topLeft);
    }
    painter.restore();
}

}  // namespace plab
