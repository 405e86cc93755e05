#pragma once

#include "ui/pages/base/topic.h"
#include "ui/refresh.h"
#include "ui/state/gates.h"
#include "ui/text/prose.h"

namespace plab {

class SignalDiagram;
class TruthTableView;

/// One screen of the gates page.
class GatesTopic : public Topic {
    Q_OBJECT

protected:
    explicit GatesTopic(Gates& gates) : gates_(gates) {}

    Gates& gates() const { return gates_; }
    const GateChoices& choices() const { return gates_.value(); }
    /// A click on an input of the diagram or on a row of the table calls `feed`.
    void linkInputs(SignalDiagram* diagram, TruthTableView* table);
    /// Sends a row of the truth table through the diagram.
    virtual void feed(int row);

private:
    Gates& gates_;
    SignalDiagram* diagram_ = nullptr;
};

}  // namespace plab
