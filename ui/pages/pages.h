#pragma once

#include <QCoreApplication>
#include <functional>
#include <vector>

#include "ui/pages/base/page.h"
#include "ui/state/lab.h"

namespace plab {

struct PageKind {
    /// As saved in a lesson.
    QString id;
    QString title;
    std::function<Page*(Lab&)> make;
};

/// The window's tabs, in order. A page is made when it is first shown, and may be made again.
std::vector<PageKind> pageKinds();

}  // namespace plab
