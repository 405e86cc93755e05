#include "ui/lessons/page_choices.h"

namespace plab {

PageChoices PageChoices::of(const Lab& lab, const QString& page) {
    const auto ifOn = [&](const char* id, const auto& value) {
        return page.isEmpty() || page == id ? std::optional(value) : std::nullopt;
    };
    return {lab.train.value(), ifOn("gates", lab.gates.value()),
            ifOn("compare", lab.compare.value()), ifOn("why", lab.why.value()),
            ifOn("data", lab.editor.value())};
}

void PageChoices::applyTo(Lab& lab) const {
    // They undo as part of the change of scene, which has its own name.
    const auto apply = [](auto& state, const auto& value) {
        state.edit({}, [&](auto& next) { next = value; });
    };
    apply(lab.train, train);
    if (gates) apply(lab.gates, *gates);
    if (compare) apply(lab.compare, *compare);
    if (why) apply(lab.why, *why);
    if (rows) apply(lab.editor, *rows);
}

}  // namespace plab
