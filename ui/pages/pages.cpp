#include "ui/pages/pages.h"

#include "ui/pages/compare/compare_page.h"
#include "ui/pages/data/data_page.h"
#include "ui/pages/gates/gates_page.h"
#include "ui/pages/train/train_page.h"
#include "ui/pages/why/why_page.h"

namespace plab {

std::vector<PageKind> pageKinds() {
    return {
        {"train", Page::tr("Train"), [](Lab& lab) { return new TrainPage(lab); }},
        {"gates", Page::tr("Gates and layers"), [](Lab& lab) { return new GatesPage(lab.gates); }},
        {"compare", Page::tr("Compare"),
         [](Lab& lab) { return new ComparePage(lab.training, lab.compare, lab.analyses); }},
        {"why", Page::tr("Why"),
         [](Lab& lab) { return new WhyPage(lab.training, lab.why, lab.analyses); }},
        {"data", Page::tr("Data"), [](Lab& lab) { return new DataPage(lab.editor); }},
    };
}

}  // namespace plab
