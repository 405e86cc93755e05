#include "ui/lessons/page_choices.h"
namespace plab {
PageChoices PageChoices::of(const Lab&, const QString&) {
    return {};
}
void PageChoices::applyTo(Lab&) const {}
void describe(Fields&, PageChoices&) {}
}  // namespace plab
