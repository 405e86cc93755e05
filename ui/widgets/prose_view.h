#pragma once

#include <QWidget>
#include <optional>

#include "ui/text/prose.h"

namespace plab {

/// Shows Prose. Unlike a label it disturbs the layout only when its height must change, which keeps
/// text that changes every frame cheap and the page still.
class ProseView : public QWidget {
    Q_OBJECT

public:
    /// It is never lower than `leastHeight` text heights.
    explicit ProseView(const char* name, double leastHeight = 0);

    void setLeastHeight(double height) {
        if (std::exchange(leastHeight_, height) != height) updateGeometry();
    }
    /// While presenting, its text is a quarter larger. Returns the view.
    ProseView* growing(bool grows = true);
    /// While presenting, its text is enlarged to fill the height that it is given. For text that
    /// does not change with each step. Returns the view.
    ProseView* filling();
    void setProse(Prose prose);
    const Prose& prose() const { return prose_; }
    QString text() const { return plainText(prose_); }
    /// Whether all of the text is inside the widget.
    bool fits() const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const ProseLayout& layoutFor(int width) const;
    const ProseLayout& filledLayout();

    Prose prose_;
    double leastHeight_;
    bool grows_ = false;
    mutable std::optional<ProseLayout> layout_;
    mutable int layoutWidth_ = 0;
    bool fills_ = false;
    std::optional<ProseLayout> filled_;
    QSize filledSize_;
};

}  // namespace plab
