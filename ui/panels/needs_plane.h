#pragma once

#include "ui/state/training.h"
#include "ui/widgets/parts.h"

namespace plab {

/// Says that a page needs two features, and offers to choose them. Its owner decides when it shows.
class NeedsPlaneCard : public Card {
    Q_OBJECT

public:
    explicit NeedsPlaneCard(Training& training);
};

}  // namespace plab
