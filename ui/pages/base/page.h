#pragma once

#include <QWidget>

namespace plab {

class Player;
class Prediction;
class Training;

/// One tab of the window. The window sends it the keys.
class Page : public QWidget {
    Q_OBJECT

public:
    /// What the transport keys move, if anything.
    virtual Player* player() { return nullptr; }
    /// A run of Rosenblatt's rule that the page has apart from the Train page's, if any.
    virtual Training* training() { return nullptr; }
    /// The questions that the page shows while the workspace is predicting, if it has any.
    virtual Prediction* prediction() { return nullptr; }
    /// Makes the parts that are otherwise made when first needed, so that showing them is quick.
    virtual void prepare() {}
    /// What Ctrl+C copies.
    virtual QString copyText() const { return {}; }
};

/// The first widget of that type which shows when the page does, or null.
template <class Widget>
Widget* firstVisible(const Page& page) {
    for (Widget* widget : page.findChildren<Widget*>())
        if (widget->isVisibleTo(&page)) return widget;
    return nullptr;
}

/// The layout that the pages share: controls on the left, the main view in the middle, the words
/// on the right and, optionally, the transport below. Any but the main view may be null.
void layOutPage(QWidget* page, QWidget* controls, QWidget* main, QWidget* words,
                QWidget* transport);

/// Styles and lays out a hidden widget at that size, which is most of the work of showing it.
void layOutWhileHidden(QWidget& widget, QSize size);

}  // namespace plab
