#pragma once

#include "core/analysis/verdict.h"
#include "ui/pages/topic.h"
#include "ui/state/why_state.h"
#include "ui/text/prose.h"

namespace plab {

class PlaneCard;
class ProseView;

/// The proof of the verdict: hulls and the widest strip, or the rows that no line splits.
class VerdictTopic : public StudyTopic {
    Q_OBJECT

public:
    VerdictTopic(Training& training, WhyState& state);

private:
    void refresh() override;
    void showRowsOnly(const Prose& why) override;
    void showPlane(const Verdict& verdict);
    Prose stripWords(const Verdict& verdict) const;
    Prose witnessWords(const Verdict& verdict) const;
    Prose boundWords(const Verdict& verdict) const;
    Paragraph runWords() const;

    PlaneCard* plane_;
    ProseView* proof_;
    ProseView* bound_;
};

}  // namespace plab
