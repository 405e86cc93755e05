#include "ui/pages/pages.h"

#include "ui/pages/train_page.h"

namespace plab {

std::vector<PageKind> pageKinds() {
    return {
        {"train", Page::tr("Train"), [](Lab& lab) { return new TrainPage(lab.training); }},
    };
}

}  // namespace plab
