#pragma once

#include "ui/pages/base/page.h"
#include "ui/state/data_editor.h"

namespace plab {

class RowTable;

/// Where the data is opened, drawn, edited and generated, with the trained line following.
class DataPage : public Page {
    Q_OBJECT

public:
    explicit DataPage(DataEditor& editor);

private:
    QWidget* sources();
    QWidget* mainViews();
    QWidget* names();
    QWidget* plane();
    QWidget* table();
    QWidget* rowButtons(RowTable& rowTable);
    QWidget* listing();
    QString hint() const;
    bool offersCleaning() const;
    ListingsTab shownTab() const;

    DataEditor& editor_;
};

}  // namespace plab
