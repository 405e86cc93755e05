#include "core/analysis/homework.h"

#include <algorithm>
#include <cassert>
#include <set>

#include "core/random.h"

namespace plab {
namespace {

using HomeworkPoints = std::set<std::pair<double, double>>;

/// Rows that some line separates, with at least two of each class. Nothing if the draw fails that.
std::optional<Experiment> drawProblem(Random& random, int rows, HomeworkPoints& places) {
    const auto whole = [&random](int reach) { return 1.0 * random.integer(-reach, reach); };
    const Neuron truth{{whole(3), whole(3)}, whole(3) + 0.5};
    std::vector<LabelledPoint> points;
    while (std::ssize(points) < rows) {
        const LabelledPoint point{whole(homeworkReach), whole(homeworkReach)};
        if (!places.emplace(point.x, point.y).second) continue;
        const double z = truth.weights[0] * point.x + truth.weights[1] * point.y + truth.bias;
        points.push_back({point.x, point.y, z > 0 ? 1 : -1});
    }
    const Count positives = std::ranges::count(points, 1, &LabelledPoint::label);
    if (std::min(positives, rows - positives) < 2) return std::nullopt;
    return Experiment{makePlaneData(points),
                      {.start = {{whole(2), whole(2)}, whole(2)}, .epochLimit = homeworkEpochs}};
}

/// The last line must also be one that a student can check by eye, so it passes through no point.
bool isFairProblem(const Run& run) {
    if (run.stop() != Stop::Converged || run.corrections() < 3 || run.corrections() > 6)
        return false;
    const Judge last = run.finalJudge();
    for (Count row = 0; row < run.data().size(); ++row)
        if (last.z(row) == 0) return false;
    return true;
}

}  // namespace

std::vector<RunPtr> homeworkProblems(Count count, std::uint64_t seed) {
    assert(count >= 1 && count <= maxHomeworkProblems);
    Random random(seed, 3);
    std::vector<RunPtr> problems;
    std::set<HomeworkPoints> given;
    while (std::ssize(problems) < count) {
        const int rows = random.integer(4, mostHomeworkRows);
        for (RunPtr run; !run;) {
            HomeworkPoints places;
            if (const auto experiment = drawProblem(random, rows, places)) run = train(*experiment);
            if (run && !(isFairProblem(*run) && given.insert(places).second)) run.reset();
            if (run) problems.push_back(run);
        }
    }
    return problems;
}

}  // namespace plab
