#pragma once

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

namespace plab {

/// The one source of time for animations. It ticks only while something needs it, so a paused
/// window uses no processor.
class FrameClock : public QObject {
    Q_OBJECT

public:
    FrameClock();

    void setNeeded(const QObject* user, bool needed);
    bool isNeeded() const { return !users_.isEmpty(); }
    /// The user wants things to arrive without travelling. Playing still keeps its pace.
    bool reducedMotion() const { return reducedMotion_; }
    void setReducedMotion(bool reduced) { reducedMotion_ = reduced; }
    /// From now on time passes only through `ticked`, emitted by the caller.
    void useManualTime();

signals:
    void ticked(double milliseconds);

private:
    QTimer timer_;
    QElapsedTimer sinceTick_;
    QSet<const QObject*> users_;
    bool byHand_ = false;
    bool reducedMotion_ = false;
};

}  // namespace plab
