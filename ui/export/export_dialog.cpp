#include "ui/export/export_dialog.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QProgressDialog>
#include <QScopeGuard>

#include "core/fault.h"
#include "ui/export/run_gif.h"
#include "ui/plots/plot.h"
#include "ui/text/fault_text.h"
#include "ui/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/parts.h"

namespace plab {
namespace {

constexpr std::array pictureEndings{"png", "svg", "pdf", "gif"};

}  // namespace

QString momentTitle(const Page& page) {
    return page.copyText().section('\n', 0, 0);
}

ExportDialog::ExportDialog(QWidget& window, Page& page, Workspace& workspace)
    : Dialog(window, "exportSheet", tr("Export a picture")),
      window_(window),
      page_(page),
      workspace_(workspace),
      size_(new QLineEdit("1600 × 1200")) {
    QStringList subjects;
    for (Plot* plot : page.findChildren<Plot*>()) {
        if (!plot->isVisible()) continue;
        plots_ << plot;
        subjects << plot->accessibleName();
    }
    QStringList formats{tr("PNG: pixels"), tr("SVG: sharp at any size"), tr("PDF: for print")};
    if (page.player() && page.player()->track()) formats << tr("GIF: the whole run, animated");

    const auto suitSize = [this](int /*index*/) {
        size_->setEnabled(subject_->currentIndex() < plots_.size());
        if (!size_->isEnabled())
            size_->setText(QString("%1 × %2").arg(window_.width()).arg(window_.height()));
        else if (!size_->isModified())
            size_->setText(format_->currentIndex() == 3 ? "800 × 600" : "1600 × 1200");
    };
    subject_ = choice("exportSubject", tr("What"),
                      subjects << tr("The whole window, at its own size"), suitSize);
    format_ = choice("exportFormat", tr("As"), formats, suitSize);
    size_->setObjectName("exportSize");
    size_->setAccessibleName(tr("Width × height"));
    suitSize(0);

    auto* form = new QFormLayout;
    form->addRow(textLabel(tr("What")), subject_);
    form->addRow(textLabel(tr("As")), format_);
    form->addRow(textLabel(tr("Width × height")), size_);
    body().addLayout(form);
    keepDark_ =
        checkBox("exportDark", tr("Keep the dark theme"),
                 tr("Otherwise the picture is light, for paper and slides"), [](bool /*kept*/) {});
    body().addWidget(keepDark_);
    keepDark_->setVisible(theme().dark);
    body().addLayout(
        hbox({nullptr,
              withLook(Look::Primary, button("exportSave", tr("Save…"), {}, [this] { save(); })),
              button("exportCopy", tr("Copy to the clipboard"), {}, [this] { copy(); }),
              button("exportCancel", tr("Cancel"), {}, [this] { close(); })}));
}

std::optional<Picture> ExportDialog::picture(bool titled) {
    if (subject_->currentIndex() == plots_.size())
        return Picture::ofWindow(window_, window_.size());
    const auto wanted = parsePictureSize(size_->text());
    if (!wanted) {
        tell(*this, tr("Give the size as width × height, each from %1 to %2.")
                        .arg(smallestPictureSide)
                        .arg(largestPictureSide));
        return std::nullopt;
    }
    return Picture::of(*plots_[subject_->currentIndex()], *wanted,
                       [this, titled] { return titled ? momentTitle(page_) : QString(); });
}

void ExportDialog::copy() {
    const auto chosen = picture(false);
    if (!chosen) return;
    attempt(tr("The picture is on the clipboard."),
            [&] { QApplication::clipboard()->setImage(chosen->toImage()); });
}

void ExportDialog::save() {
    const QString ending = pictureEndings[format_->currentIndex()];
    if (const auto chosen = picture(ending == "gif"))
        askWhereToSave(*this, windowTitle(), "perceptron." + ending,
                       [this, chosen](const QString& path) { write(*chosen, path); });
}

void ExportDialog::write(const Picture& chosen, const QString& path) {
    attempt(tr("Saved as %1").arg(QFileInfo(path).fileName()), [&] {
        path.endsWith(".gif", Qt::CaseInsensitive) ? saveGif(chosen, path) : chosen.save(path);
    });
}

void ExportDialog::inExportTheme(const std::function<void()>& work) {
    const auto putBack = qScopeGuard([before = theme()] { applyTheme(before); });
    Theme exported = theme();
    exported.dark = exported.dark && keepDark_->isChecked();
    applyTheme(exported);
    work();
}

void ExportDialog::attempt(const QString& success, const std::function<void()>& work) {
    try {
        inExportTheme(work);
        emit workspace_.notice(success);
        close();
    } catch (const Fault& fault) {
        tell(*this, faultText(fault));
    } catch (const std::bad_alloc&) {
        tell(*this, faultText(Fault(FaultCode::OutOfMemory)));
    } catch (const Cancelled&) {
        close();
    }
}

void ExportDialog::saveGif(const Picture& chosen, const QString& path) {
    // Widgets paint only on this thread, so the GIF is made here, a frame between events.
    constexpr int whole = 1000;
    QProgressDialog dialog(tr("Making the animation…"), tr("Cancel"), 0, whole, this);
    dialog.setObjectName("filmProgress");
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.show();
    std::stop_source stop;
    connect(&dialog, &QProgressDialog::canceled, this, [&stop] { stop.request_stop(); });
    saveRunGif(
        path, chosen, *page_.player(), Playhead::end(),

        {stop.get_token(), [&dialog](double share) { dialog.setValue(qRound(share * whole)); }});
}

}  // namespace plab
