#include <QtGlobal>
#include <array>

namespace plab {

// A saved copy of a built-in lesson holds its captions in English, and they are translated as they
// are shown. These are from lessons that were released, so their translations must stay.
[[maybe_unused]] constexpr std::array earlierCaptions{
    QT_TRANSLATE_NOOP(
        "Lessons",
        "Each listing becomes a point: the price asked, and what such a phone should cost."),
    QT_TRANSLATE_NOOP("Lessons", "A bait is too cheap to be true"),
    QT_TRANSLATE_NOOP("Lessons",
                      "First only the {rows} listings priced up to their reference. {positives} of "
                      "them are baits."),
    QT_TRANSLATE_NOOP("Lessons", "A neuron is a line that learns"),
    QT_TRANSLATE_NOOP("Lessons", "Four listings and no knowledge: the weights start at zero."),
    QT_TRANSLATE_NOOP("Lessons",
                      "Work out z, compare its sign with y, and correct only if they differ."),
    QT_TRANSLATE_NOOP("Lessons", "Training stops after an epoch that needs no correction."),
    QT_TRANSLATE_NOOP("Lessons", "The same rule on {rows} listings"),
    QT_TRANSLATE_NOOP("Lessons",
                      "The start is a poor guess. Each correction looks at one row and no other."),
    QT_TRANSLATE_NOOP("Lessons", "The line moves only when the neuron is wrong"),
    QT_TRANSLATE_NOOP(
        "Lessons", "The late mistakes are all among cheap phones, where the classes come closest."),
    QT_TRANSLATE_NOOP("Lessons", "Epoch by epoch, the corrections die out"),
    QT_TRANSLATE_NOOP("Lessons",
                      "A correction mends one row, and can spoil others. Wrong now: {wrong}."),
    QT_TRANSLATE_NOOP("Lessons", "It had to stop"),
    QT_TRANSLATE_NOOP("Lessons",
                      "If any line separates the classes, the rule finds one in a limited number "
                      "of corrections."),
    QT_TRANSLATE_NOOP("Lessons",
                      "All {rows} listings: baits now lie on both sides of the honest ones."),
    QT_TRANSLATE_NOOP("Lessons", "A few rows are proof enough: no line splits even these."),
    QT_TRANSLATE_NOOP(
        "Lessons",
        "A smooth curve takes the place of the step, so listings can be ranked by suspicion."),
    QT_TRANSLATE_NOOP("Lessons", "A straight line in new features is a curve on the old plane."),
    QT_TRANSLATE_NOOP(
        "Lessons",
        "One class lies on both sides of the other. A line can get three right, never four."),
    QT_TRANSLATE_NOOP(
        "Lessons",
        "Too cheap OR too dear. The few rows left over are collector's items and typos."),
    QT_TRANSLATE_NOOP("Lessons", "A neuron weighs its inputs"),
    QT_TRANSLATE_NOOP("Lessons",
                      "With b = −θ the neuron asks only whether z is above zero. The bias is how "
                      "easily it fires."),
    QT_TRANSLATE_NOOP("Lessons",
                      "From zero, a row is corrected when it is wrong or lies on the line."),
    QT_TRANSLATE_NOOP("Lessons", "Training stops after an epoch that needs no correction."),
    QT_TRANSLATE_NOOP("Lessons",
                      "Many lines make an OR gate. The rule stops at the first one it meets."),
    QT_TRANSLATE_NOOP("Lessons", "No line makes XOR"),
    QT_TRANSLATE_NOOP("Lessons", "Every row is corrected, and the corrections cancel out."),
    QT_TRANSLATE_NOOP("Lessons", "XOR is NAND and OR at once"),
    QT_TRANSLATE_NOOP("Lessons",
                      "With a smooth activation, every weight can be moved a little way downhill."),
    QT_TRANSLATE_NOOP("Lessons", "The same network learns the listings"),
    QT_TRANSLATE_NOOP("Lessons", "Nobody told it about too cheap and too dear."),
};

}  // namespace plab
