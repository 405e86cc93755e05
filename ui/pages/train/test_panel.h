#pragma once

#include <QWidget>

#include "ui/state/test_rows.h"

class QComboBox;

namespace plab {

/// Where the test rows come from. It shows only while there are some.
class TestPanel : public QWidget {
    Q_OBJECT

public:
    explicit TestPanel(TestRows& testRows);

private:
    /// The list's items are made anew each time, since they depend on the data.
    void listSources();
    QWidget* shareSlider();
    QWidget* seedField();

    TestRows& testRows_;
    QComboBox* sources_;
    /// What each item of the list does.
    std::vector<std::function<void()>> actions_;
};

}  // namespace plab
