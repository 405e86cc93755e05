#include "ui/text/listing_words.h"

#include "core/data/built_in.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {

Prose ListingWords::cleaning() {
    const CleanedListings& found = lessonListings();
    const Dataset& all = *builtInData("listings-all");
    const Dataset& separable = *builtInData("listings-separable");
    Prose prose;
    const auto scored = [&prose](Count rows, const QString& name) {
        prose.append({.spans = {chip(countText(rows), colours().accent), strong("  " + name)},
                      .gapAbove = true});
    };
    const auto step = [&prose](const QString& text, Count rows) {
        prose.append({.spans = {muted("↓ " + text.arg(countText(rows)))}, .gapAbove = true});
    };
    scored(found.rawRows, tr("The raw table"));
    step(tr("Memory such as “256 GB” read as a number: %1"), found.memoryWithUnit);
    prose.back().detail = true;
    step(tr("Exact duplicates dropped: %1"), found.duplicates);
    scored(found.rawRows - found.duplicates, tr("Different listings"));
    step(tr("Empty condition counted as good: %1"), found.emptyCondition);
    prose.back().detail = true;
    step(tr("Set aside for having no price: %1"), found.withoutPrice);
    scored(all.size(), DataWords(all).title());
    step(tr("Priced above the reference, left out: %1"), all.size() - separable.size());
    scored(separable.size(), DataWords(separable).title());
    return prose;
}

Prose ListingWords::referencePrice(const Listing& listing) {
    const PriceFactor& model = phoneModels[listing.model];
    const PriceFactor& memory = phoneMemories[listing.memory];
    const auto factor = [](const QString& number, const QString& reason) {
        return Paragraph{{plain(number + "  "), muted(reason)}};
    };
    const int age = marketYear - listing.year;
    const QString power = age == 0 ? "⁰" : QString("¹²³⁴⁵⁶⁷⁸⁹").mid(age - 1, 1);
    return {factor(countText(model.factor), tr("%1 when new").arg(QString::fromUtf8(model.name))),
            factor("× " + numberText(valueKeptPerYear) + power,
                   tr("age in %1, made in %2").arg(marketYear).arg(listing.year)),
            factor("× " + numberText(phoneConditions[listing.condition].factor, 2),
                   tr("condition: %1").arg(DataWords::condition(listing.condition))),
            factor("× " + numberText(memory.factor, 2),
                   tr("memory: %1 GB").arg(QString::fromUtf8(memory.name))),
            {{strong("≈ " + countText(listing.referencePrice()) + "  "),
              muted(tr("reference price in UAH, to tens"))}},
            {{plain(tr("The price, %1 UAH, is %2 of that.")
                        .arg(countText(listing.price),
                             percentText(listing.price / listing.referencePrice())))}}};
}

}  // namespace plab
