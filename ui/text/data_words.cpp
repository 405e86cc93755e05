#include "ui/text/data_words.h"

#include "core/data/built_in.h"
#include "core/data/oddity.h"
#include "ui/text/figures.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {
namespace {

/// A name from a file, cut to what a label can hold.
QString shortName(const std::string& name, int longest) {
    const QString text = QString::fromStdString(name).simplified();
    const QString cut = text.size() <= longest ? text : text.left(longest - 1) + u'…';
    // Isolated, or a name written from the right would turn the numbers beside it round.
    return cut.isRightToLeft() ? u'\u2068' + cut + u'\u2069' : cut;
}

}  // namespace

QString subscript(int index) {
    QString digits = QString::number(index + 1);
    for (QChar& digit : digits) digit = QChar(u'₀' + digit.digitValue());
    return digits;
}

QString DataWords::builtInTitle(std::string_view name) {
    if (name == "listings-separable") return tr("Cheaper listings");
    if (name == "listings-all") return tr("All listings");
    if (name == "fourteen") return tr("Fourteen listings");
    if (name == "toy") return tr("Four listings");
    if (name == "and") return tr("AND gate");
    if (name == "or") return tr("OR gate");
    if (name == "nand") return tr("NAND gate");
    if (name == "nor") return tr("NOR gate");
    if (name == "xor") return tr("XOR gate");
    if (name == "letters-2") return tr("E or F: ink in 2 halves");
    if (name == "letters-4") return tr("E or F: ink in 4 quarters");
    return tr("E or F: 400 pixels");
}

QString DataWords::title() const {
    if (!data_.names().builtIn.empty()) return builtInTitle(data_.names().builtIn);
    if (const std::string_view source = builtInSourceOf(data_); !source.empty())
        return tr("%1, edited").arg(builtInTitle(source));
    return data_.names().title.empty() ? tr("Your data") : shortName(data_.names().title, 40);
}

Prose DataWords::counts() const {
    const auto part = [this](int label, Count count) {
        Span span = classSpan(label);
        return plain(span.text + ":\u00a0" + countText(count), span.colour);
    };
    Paragraph rows{{muted(tr("Rows: %1").arg(countText(data_.size())))}};
    if (data_.features() != 2)
        rows.spans << muted(" · " + tr("features: %1").arg(countText(data_.features())));
    const Span positive = part(1, data_.positives());
    const Span negative = part(-1, data_.size() - data_.positives());
    // Counts that can grow have a line each, or the controls below would jump as they wrap.
    if (data_.names().builtIn.empty()) return {rows, {{positive}}, {{negative}}};
    return {rows, {{positive, plain("  "), negative}}};
}

QString DataWords::mapName(FeatureMap map) {
    const QStringList names{tr("None"), tr("Standardised"), tr("Log ratio and its square"),
                            tr("Sum and product"), tr("Squares")};
    return names[static_cast<int>(map)];
}

QString DataWords::mappedFeature(int index) const {
    switch (data_.names().map) {
    case FeatureMap::None: break;
    case FeatureMap::Standardised: return tr("%1, standardised").arg(originalFeature(index));
    case FeatureMap::LogRatio:
        return index == 0 ? QString("r = ln(%1 / %2)").arg(originalFeature(0), originalFeature(1))
                          : "r²";
    case FeatureMap::SumAndProduct:
        return originalFeature(0) + (index == 0 ? " + " : " × ") + originalFeature(1);
    case FeatureMap::Squares: return originalFeature(index) + "²";
    }
    return originalFeature(index);
}

QString DataWords::feature(int index) const {
    if (data_.names().map == FeatureMap::LogRatio) return index == 0 ? "r" : "r²";
    if (data_.names().map == FeatureMap::SumAndProduct)
        return index == 0 ? tr("sum") : tr("product");
    return data_.names().map == FeatureMap::Squares ? mappedFeature(index) : originalFeature(index);
}

QString DataWords::originalFeature(int index) const {
    const std::string& name = data_.names().features[index];
    if (data_.names().subject == Subject::Listings)
        return index == 0 ? tr("price") : tr("reference");
    if (!name.empty()) return shortName(name, 24);
    const std::string_view source = data_.features() <= 4 ? builtInSourceOf(data_) : "";
    if (source == "letters-2") return index == 0 ? tr("ink above") : tr("ink below");
    if (source == "letters-4")
        return QStringList{tr("top left"), tr("top right"), tr("bottom left"),
                           tr("bottom right")}[index];
    return 'x' + subscript(index);
}

QString DataWords::axis(int index) const {
    if (data_.names().map != FeatureMap::None) return mappedFeature(index);
    const QString symbol = 'x' + subscript(index);
    switch (data_.names().subject) {
    case Subject::Listings:
        return symbol + " · " +
               (index == 0 ? tr("Listing price, thousand UAH")
                           : tr("Reference price, thousand UAH"));
    case Subject::Gate: return tr("Input %1").arg(symbol);
    case Subject::Table: break;
    }
    const std::string& name = data_.names().features[index];
    const QString text = name.empty() ? originalFeature(index) : shortName(name, 44);
    return text == symbol ? symbol : symbol + " · " + text;
}

QString DataWords::className(int label) const {
    switch (data_.names().subject) {
    case Subject::Listings: return label > 0 ? tr("bait") : tr("honest");
    case Subject::Gate: return tr("output %1").arg(label > 0 ? 1 : 0);
    case Subject::Table: break;
    }
    const std::string& name = label > 0 ? data_.names().positive : data_.names().negative;
    const std::string& other = label > 0 ? data_.names().negative : data_.names().positive;
    if (name.empty() && !other.empty()) return tr("other");
    if (name.empty()) return label > 0 ? tr("positive") : tr("negative");
    // A bare number would be taken for a count or for y.
    const QString text = shortName(name, 20);
    return parseTyped(text) ? tr("class %1").arg(text) : text;
}

Span DataWords::classSpan(int label) const {
    const QString text = (label > 0 ? "▲ " : "● ") + className(label);
    return strong(QString(text).replace(' ', QChar::Nbsp), colours().ofClass(label));
}

QString DataWords::condition(int index) {
    const QStringList names{tr("new"), tr("very good"), tr("good"), tr("fair")};
    return names[index];
}

QString DataWords::oddity(Count index) const {
    const Listing* listing = listingOf(data_, index);
    switch (listing ? oddityOf(*listing) : Oddity::None) {
    case Oddity::CollectorsItem: return tr("a collector's item");
    case Oddity::Typo: return tr("a typo: one zero too many");
    case Oddity::None: break;
    }
    return {};
}

Prose DataWords::rowDetails(Count index) const {
    Prose prose{{{strong(tr("Row %1").arg(countText(data_.number(index))) + " · "),
                  classSpan(data_.label(index))}}};
    const Listing* listing = listingOf(data_, index);
    if (!listing) {
        constexpr int mostFeatures = 10;
        for (int column = 0; column < std::min(mostFeatures, data_.features()); ++column)
            prose.append(
                {{muted(feature(column) + ": "), plain(rowValueText(data_, index, column))}});
        if (data_.features() > mostFeatures) prose.append({{muted("…")}});
        return prose;
    }
    const auto text = [](const PriceFactor& factor) { return QString::fromUtf8(factor.name); };
    prose.append(
        {{plain(tr("%1, %2 GB, %3, condition: %4")
                    .arg(text(phoneModels[listing->model]), text(phoneMemories[listing->memory]),
                         QString::number(listing->year), condition(listing->condition)))}});
    prose.append(
        {{plain(tr("Price %1 UAH, reference %2 UAH")
                    .arg(countText(listing->price), countText(listing->referencePrice())))}});
    if (const QString note = oddity(index); !note.isEmpty())
        prose.append({{strong(note, colours().warning)}});
    return prose;
}

QStringList DataWords::mapNames() {
    QStringList names;
    for (std::size_t index = 0; index < featureMapNames.size(); ++index)
        names << mapName(static_cast<FeatureMap>(index));
    return names;
}

}  // namespace plab
