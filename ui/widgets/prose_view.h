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
    /// While presenting, its text is this much larger, as far as its sums stay unbroken. Returns
    /// the view.
    ProseView* growing(double scale = 1.3);
    /// While presenting, it takes the spare height, and enlarges and spreads its text to fill it.
    /// For text that does not change with each step. Returns the view.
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
    double presentingScale_ = 1;
    mutable std::optional<ProseLayout> layout_;
    mutable int layoutWidth_ = 0;
    bool fills_ = false;
    std::optional<ProseLayout> filled_;
    QSize filledSize_;
};

}  // namespace plab
