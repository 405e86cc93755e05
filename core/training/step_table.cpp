#include "core/training/step_table.h"

#include <cassert>
#include <string>
#include <utility>

#include "core/decimal.h"
#include "core/fault.h"

namespace plab {

Count countStepLines(const Run& run, StepLines which, Count lastStep) {
    return which == StepLines::Visits ? lastStep : run.correctionsUpTo(lastStep);
}

void forStepLines(const Run& run, StepLines which, Count first, Count last,
                  const std::function<void(const StepLine&)>& use) {
    if (first >= last) return;
    assert(last <= countStepLines(run, which, run.replayableSteps()));
    const Problem& problem = run.problem();
    Cursor cursor =
        run.cursorAt(which == StepLines::Visits ? first : run.stepOfCorrection(first + 1) - 1);
    Cursor ahead(problem);
    for (Count line = first; line < last; ++line) {
        if (which == StepLines::Corrections) {
            // A second cursor finds the next correction, so that this one can stop just before it.
            ahead.jumpTo(cursor.state());
            ahead.advanceTo(run.replayableSteps(), line + 1);
            cursor.advanceTo(ahead.state().step - 1);
        }
        const Count step = cursor.state().step;
        const Visit visit = visitNext(problem, cursor);
        use({step + 1, step / run.stepsPerEpoch() + 1, visit,
             problem.unscale(cursor.state().scaled)});
    }
}

void requireStepsFit(const Run& run, Count lines, Count mostCells) {
    const Count mostLines = mostCells / (2 * run.data().features() + 8);
    if (lines > mostLines) throw Fault(FaultCode::TraceTooLong, lines, {std::to_string(mostLines)});
}

void writeSteps(const Run& run, StepLines which, Count lines, char separator,
                const std::function<void(std::string_view)>& write) {
    const Dataset& data = run.data();
    std::string text;
    const auto cell = [&](const std::string& value) { text.append(value).push_back(separator); };
    const auto numberedNames = [&](char letter) {
        for (int feature = 1; feature <= data.features(); ++feature)
            cell(letter + std::to_string(feature));
    };
    for (const char* name : {"step", "epoch", "row"}) cell(name);
    numberedNames('x');
    for (const char* name : {"y", "z", "answer", "corrected"}) cell(name);
    numberedNames('w');
    text += "b\n";
    forStepLines(run, which, 0, lines, [&](const StepLine& line) {
        const Visit& visit = line.visit;
        for (const Count number : {line.step, line.epoch, data.number(visit.row)})
            cell(std::to_string(number));
        for (int feature = 0; feature < data.features(); ++feature)
            cell(shortestText(data.at(visit.row, feature)));
        cell(std::to_string(data.label(visit.row)));
        cell(shortestText(visit.z));
        cell(std::to_string(visit.answer));
        cell(visit.corrected ? "1" : "0");
        for (const double weight : line.after.weights) cell(shortestText(weight));
        text.append(shortestText(line.after.bias)).push_back('\n');
        if (text.size() >= 1 << 16) write(std::exchange(text, {}));
    });
    write(text);
}

}  // namespace plab
