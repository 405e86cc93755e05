#pragma once

#include "core/analysis/separability_report.h"
#include "ui/pages/base/topic.h"
#include "ui/state/page_choices.h"
#include "ui/text/prose.h"

namespace plab {

class PlaneCard;
class ProseView;

/// Proves whether a line separates the rows: hulls and the widest strip, or the rows that no line
/// splits.
class SeparabilityTopic : public AnalysisTopic {
    Q_OBJECT

public:
    SeparabilityTopic(Training& training, WhyState& state);

private:
    void refresh() override;
    void showRowsOnly(const Prose& why) override;
    void showPlane(const SeparabilityReport& report);
    Prose stripWords(const SeparabilityReport& report) const;
    Prose witnessWords(const SeparabilityReport& report) const;
    Prose boundWords(const SeparabilityReport& report) const;
    Paragraph runWords() const;

    PlaneCard* plane_;
    ProseView* proof_;
    ProseView* bound_;
};

}  // namespace plab
