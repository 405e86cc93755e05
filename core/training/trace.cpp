#include "core/training/trace.h"

#include "core/decimal.h"
#include "core/fault.h"
#include "core/training/moment.h"

namespace plab {
namespace {

std::string neuronCells(const Neuron& neuron) {
    std::string cells;
    for (const double weight : neuron.weights) cells += shortestText(weight) + ',';
    return cells + shortestText(neuron.bias) + '\n';
}

}  // namespace

void requireTraceFits(const Run& run) {
    const Count mostLines = maxTraceCells / (run.data().features() + 7);
    if (run.steps() > mostLines)
        throw Fault(FaultCode::TraceTooLong, run.steps(), {std::to_string(mostLines)});
}

void writeTrace(const Run& run, const std::function<void(std::string_view)>& write) {
    constexpr std::size_t pieceSize = 1 << 16;
    std::string text = "step,epoch,row,z,answer,corrected,";
    for (int feature = 1; feature <= run.data().features(); ++feature)
        text += 'w' + std::to_string(feature) + ',';
    text += "b\n";

    const Problem& problem = run.problem();
    Cursor cursor(problem);
    std::string weights = neuronCells(problem.unscale(cursor.state().scaled));
    for (Count step = 0; step < run.steps(); ++step) {
        const Visit visit = visitNext(problem, cursor);
        if (visit.corrected || run.movesOncePerEpoch())
            weights = neuronCells(problem.unscale(cursor.state().scaled));
        for (const Count index : {step, step / run.stepsPerEpoch(), visit.row})
            text.append(std::to_string(index + 1)).push_back(',');
        text.append(shortestText(visit.z))
            .append(visit.answer > 0 ? ",1" : ",-1")
            .append(visit.corrected ? ",1," : ",0,")
            .append(weights);
        if (text.size() >= pieceSize) {
            write(text);
            text.clear();
        }
    }
    write(text);
}

}  // namespace plab
