#include "ui/state/test_rows.h"

#include "core/data/built_in.h"
#include "core/table/test_table.h"
#include "ui/text/fault_text.h"

namespace plab {

bool TestRows::offersFreshSample() const {
    return editor_.generatorSettings() ||
           hasFreshSample(builtInSourceOf(*training_.experiment().data));
}

void TestRows::turnOn() {
    offersFreshSample() ? drawFreshSample() : holdBack();
}

void TestRows::use(const DataPtr& rows) {
    try {
        choose({.data = asTestRows(rows, *training_.experiment().data)});
    } catch (const Fault& fault) {
        emit training_.workspace().notice(faultText(fault));
    }
}

void TestRows::setSeed(std::uint64_t seed) {
    if (choice().holdsRowsBack()) return choose({.share = choice().share, .seed = seed});
    if (offersFreshSample()) drawFreshSample(seed);
}

void TestRows::drawFreshSample(std::uint64_t seed) {
    Q_ASSERT(offersFreshSample());
    const auto& generator = editor_.generatorSettings();
    const DataPtr rows = generator
                             ? generator->freshSample(seed)
                             : freshSample(builtInSourceOf(*training_.experiment().data), seed);
    choose({.data = rows, .seed = seed, .isFreshSample = true});
}

void TestRows::choose(const TestChoice& test) {
    training_.editSettings(tr("change of the test rows"),
                           [&](Settings& settings) { settings.test = test; });
}

}  // namespace plab
