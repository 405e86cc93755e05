#pragma once

#include <QLineEdit>

namespace plab {

/// A field for one number. Enter or leaving commits it, Esc gives up, and both Enter and Esc hand
/// the keyboard back to the window.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    NumberField(const QString& name, const QString& accessibleName);

    /// With at least that many decimal places.
    void setValue(double value, int places = 0);

signals:
    /// The field goes back to its old value until `setValue` confirms the new one.
    void entered(double value);
    /// Enter was pressed, whether or not the number changed.
    void confirmed();
    void refused(const QString& message);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void commit();
    void showValue();

    QString shown_;
};

/// A NumberField that takes only a seed.
class SeedField : public NumberField {
    Q_OBJECT

public:
    SeedField(const QString& name, const QString& accessibleName);

signals:
    void seedEntered(std::uint64_t seed);
};

}  // namespace plab
