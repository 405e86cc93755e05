#pragma once

#include "ui/export/worksheet.h"
#include "ui/state/training.h"
#include "ui/widgets/dialogs.h"

namespace plab {

/// Saves worksheets with their key, for a lecturer, and opens one of their problems, for a student.
class HomeworkDialog : public Dialog {
    Q_OBJECT

public:
    HomeworkDialog(QWidget& window, Training& training);

signals:
    /// A problem is now the Training's experiment.
    void problemOpened();

private:
    QWidget* countField(const char* name, const QString& title, Count& count);
    /// Asks for the worksheets' file, and then for the key's.
    void save(const std::vector<Worksheet>& sheets);
    bool write(const std::vector<Worksheet>& sheets, bool isKey, const QString& path);
    void openProblem();

    Training& training_;
    std::uint64_t seed_ = 1;
    Count students_ = 30;
    Count problem_ = 1;
};

}  // namespace plab
