#include "ui/lessons/page_choices.h"

namespace plab {

PageChoices PageChoices::of(const Lab& lab, const QString& page) {
    const auto ifOn = [&](const char* id, const auto& value) {
        return page.isEmpty() || page == id ? std::optional(value) : std::nullopt;
    };
    return {lab.train.value(), ifOn("gates", lab.gates.choices()),
            ifOn("compare", lab.compare.value()), ifOn("why", lab.why.value()),
            ifOn("data", lab.editor.choices())};
}

void PageChoices::applyTo(Lab& lab) const {
    // They undo as part of the change of scene.
    const QString what;
    lab.train.set(train, what);
    if (gates) lab.gates.edit(what, [this](GateChoices& next) { next = *gates; });
    if (compare) lab.compare.set(*compare, what);
    if (why) lab.why.set(*why, what);
    if (rows) lab.editor.setChoices(*rows);
}

}  // namespace plab
