#pragma once

#include "ui/plots/plane/plane_view.h"
#include "ui/widgets/parts.h"

namespace plab {

class ProseView;

/// A plane with its key and the buttons that steer it.
class PlaneCard : public Card {
    Q_OBJECT

public:
    explicit PlaneCard(PlaneView* plane = new PlaneView);

    PlaneView& plane() { return *plane_; }
    /// The key lists the two classes, the ring if the content has one, and then `extraKeys`.
    void setContent(PlaneContent content, const QList<Span>& extraKeys = {});

    /// The two classes, and then the entries.
    static Prose keyOf(const Dataset& data, const QList<Span>& entries);
    static Span testRowKey();
    /// A key entry for a line.
    static Span lineKey(const QString& name, const QColor& colour,
                        Qt::PenStyle style = Qt::SolidLine);

private:
    void showViewMenu(QWidget& opener);

    PlaneView* plane_;
    ProseView* key_;
};

}  // namespace plab
