#include "core/learners/vector_math.h"

#include <array>
#include <cassert>
#include <cmath>
#include <numbers>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learners/vector_math.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace plab::HWY_NAMESPACE {  // NOLINT(modernize-concat-nested-namespaces)
namespace hn = hwy::HWY_NAMESPACE;

/// Value i always goes into part i % 32 of a sum, whatever the width of the vectors.
using SumParts = std::array<double, 32>;

/// Calls `use` with a tag and an index for each whole vector, and then for each value left over.
template <class Use>
HWY_INLINE void forEachVector(std::size_t size, Use use) {
    const hn::CappedTag<double, 8> tag;
    std::size_t at = 0;
    for (; at + hn::Lanes(tag) <= size; at += hn::Lanes(tag)) use(tag, at);
    for (; at < size; ++at) use(hn::CappedTag<double, 1>(), at);
}

template <class Term>
HWY_INLINE double sumOfTerms(std::size_t size, Term term) {
    SumParts parts{};
    forEachVector(size, [&](auto tag, std::size_t at) HWY_ATTR {
        double* const part = &parts[at % parts.size()];
        hn::StoreU(hn::Add(hn::LoadU(tag, part), term(tag, at)), tag, part);
    });
    for (std::size_t half = parts.size() / 2; half > 0; half /= 2)
        for (std::size_t index = 0; index < half; ++index) parts[index] += parts[index + half];
    return parts[0];
}

/// eˣ as a quotient, for x within ±700. Its callers divide anyway, so one division serves both.
/// Highway's own Exp fuses its operations on some processors only, and so would differ among them.
template <class Tag, class Vector>
HWY_INLINE void expAsQuotient(Tag tag, Vector x, Vector& numerator, Vector& denominator) {
    const auto constant = [tag](double value) HWY_ATTR { return hn::Set(tag, value); };
    // Adding this leaves the nearest whole k = x / ln 2 in the low bits, offset as an exponent is.
    const auto shift = constant(0x1.8p52 + 1023);
    const auto shifted = hn::Add(hn::Mul(x, constant(std::numbers::log2e)), shift);
    const auto k = hn::Sub(shifted, shift);
    const auto power =
        hn::BitCast(tag, hn::ShiftLeft<52>(hn::BitCast(hn::RebindToUnsigned<Tag>(), shifted)));
    // ln 2 comes in two parts, the first so short that k times it is exact.
    const auto r = hn::Sub(hn::Sub(x, hn::Mul(k, constant(0x1.62e42feep-1))),
                           hn::Mul(k, constant(0x1.a39ef35793c76p-33)));
    // The Padé approximant of degree six: eʳ = (even + odd) / (even − odd).
    const auto square = hn::Mul(r, r);
    const auto step = [&](auto sum, double coefficient)
                          HWY_ATTR { return hn::Add(hn::Mul(sum, square), constant(coefficient)); };
    const auto even = step(step(hn::Add(square, constant(840)), 75'600), 665'280);
    const auto odd = hn::Mul(r, step(step(constant(42), 10'080), 332'640));
    numerator = hn::Mul(hn::Add(even, odd), power);
    denominator = hn::Sub(even, odd);
}

/// ln(1 + x) for x ≥ 0, from the series of atanh. The C library's last digit differs between
/// systems.
double logOfOnePlus(double x) {
    int exponent = 0;
    if (x > 0.5) x = std::frexp((1 + x) / 1.5, &exponent) * 1.5 - 1;
    const double ratio = x / (2 + x);
    double series = 0;
    for (int odd = 23; odd > 0; odd -= 2) series = series * ratio * ratio + 1.0 / odd;
    return 2 * ratio * series + exponent * std::numbers::ln2;
}

HWY_FLATTEN void tanhKernel(double w1, Values x1, double w2, Values x2, double bias,
                            std::span<double> out) {
    forEachVector(out.size(), [&](auto tag, std::size_t at) HWY_ATTR {
        const auto doubled =
            hn::Add(hn::Add(hn::Mul(hn::Set(tag, 2 * w1), hn::LoadU(tag, &x1[at])),
                            hn::Mul(hn::Set(tag, 2 * w2), hn::LoadU(tag, &x2[at]))),
                    hn::Set(tag, 2 * bias));
        auto above = hn::Zero(tag);
        auto below = above;
        // tanh is ±1 well before ±20.
        expAsQuotient(tag, hn::Min(hn::Max(doubled, hn::Set(tag, -40)), hn::Set(tag, 40)), above,
                      below);
        hn::StoreU(hn::Div(hn::Sub(above, below), hn::Add(above, below)), tag, &out[at]);
    });
}

HWY_FLATTEN void addScaledKernel(std::span<double> sums, double factor, Values values) {
    forEachVector(sums.size(), [&](auto tag, std::size_t at) HWY_ATTR {
        const auto term = hn::Mul(hn::Set(tag, factor), hn::LoadU(tag, &values[at]));
        hn::StoreU(hn::Add(hn::LoadU(tag, &sums[at]), term), tag, &sums[at]);
    });
}

HWY_FLATTEN double multiplyKernel(Values a, Values b, std::span<double> out) {
    return sumOfTerms(a.size(), [&](auto tag, std::size_t at) HWY_ATTR {
        const auto product = hn::Mul(hn::LoadU(tag, &a[at]), hn::LoadU(tag, &b[at]));
        if (!out.empty()) hn::StoreU(product, tag, &out[at]);
        return product;
    });
}

HWY_FLATTEN double backThroughTanhKernel(Values slopes, Values tanhs, std::span<double> out) {
    return sumOfTerms(out.size(), [&](auto tag, std::size_t at) HWY_ATTR {
        const auto tanh = hn::LoadU(tag, &tanhs[at]);
        const auto slope =
            hn::Mul(hn::LoadU(tag, &slopes[at]), hn::Sub(hn::Set(tag, 1), hn::Mul(tanh, tanh)));
        hn::StoreU(slope, tag, &out[at]);
        return slope;
    });
}

HWY_FLATTEN double logLossKernel(Values margins, std::span<double> doubts) {
    // A sum of logarithms is the logarithm of a product. Each part holds its product less 1, which
    // keeps the digits of a tiny loss.
    SumParts products{};
    double loss = sumOfTerms(margins.size(), [&](auto tag, std::size_t at) HWY_ATTR {
        const auto margin = hn::LoadU(tag, &margins[at]);
        auto above = hn::Zero(tag);
        auto below = above;
        // Capped, because numbers too small for full precision are very slow.
        expAsQuotient(tag, hn::Neg(hn::Min(hn::Abs(margin), hn::Set(tag, 300))), above, below);
        const auto small = hn::Div(above, below);
        const auto isWrong = hn::Lt(margin, hn::Zero(tag));
        hn::StoreU(hn::Div(hn::IfThenElse(isWrong, below, above), hn::Add(above, below)), tag,
                   &doubts[at]);
        double* const part = &products[at % products.size()];
        const auto product = hn::LoadU(tag, part);
        hn::StoreU(hn::Add(hn::Add(product, small), hn::Mul(product, small)), tag, part);
        return hn::IfThenElseZero(isWrong, hn::Neg(margin));
    });
    double product = 0;
    for (const double part : products) {
        if (product > 1e150) loss += logOfOnePlus(std::exchange(product, 0));
        product += part + product * part;
    }
    return loss + logOfOnePlus(product);
}

}  // namespace plab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab {

HWY_EXPORT(tanhKernel);
HWY_EXPORT(addScaledKernel);
HWY_EXPORT(multiplyKernel);
HWY_EXPORT(backThroughTanhKernel);
HWY_EXPORT(logLossKernel);

void tanhOfSums(double w1, Values x1, double w2, Values x2, double bias, std::span<double> out) {
    HWY_DYNAMIC_DISPATCH(tanhKernel)(w1, x1, w2, x2, bias, out);
}

void addScaled(std::span<double> sums, double factor, Values values) {
    HWY_DYNAMIC_DISPATCH(addScaledKernel)(sums, factor, values);
}

double multiplyAndSum(Values a, Values b, std::span<double> out) {
    return HWY_DYNAMIC_DISPATCH(multiplyKernel)(a, b, out);
}

double dotProduct(Values a, Values b) {
    return multiplyAndSum(a, b, {});
}

double backThroughTanh(Values slopes, Values tanhs, std::span<double> out) {
    return HWY_DYNAMIC_DISPATCH(backThroughTanhKernel)(slopes, tanhs, out);
}

double logLoss(Values margins, std::span<double> doubts) {
    assert(margins.size() <= 8192 && doubts.size() == margins.size());
    return HWY_DYNAMIC_DISPATCH(logLossKernel)(margins, doubts);
}

}  // namespace plab
#endif
