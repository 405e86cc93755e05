#pragma once

#include <QCoreApplication>
#include <QSizeF>

#include "core/training/run.h"

class QPainter;

namespace plab {

/// One page of homework: the rows, the rule, a grid, and a table of steps. It is black on white,
/// and fits both A4 and Letter.
class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    static constexpr Count mostRows = 14;
    /// Every table has this many lines, so that none gives away the length of its run.
    static constexpr Count tableLines = 24;

    /// Where a student finds the problem in the program.
    struct Number {
        std::uint64_t seed = 0;
        Count problem = 0;
    };

    /// The run must be one that `suits`. A run of the user's own has no number.
    Worksheet(RunPtr run, std::optional<Number> number) : run_(std::move(run)), number_(number) {}

    /// Whether it can be worked by hand: Rosenblatt's rule on a few rows of two features, in order.
    static bool suits(const Run& run);

    /// One page for each. The key has the filled table and the last line. Throws a Fault.
    static void save(const std::vector<Worksheet>& sheets, bool isKey, const QString& path);

    /// The numbered problems of that seed.
    static std::vector<Worksheet> numbered(const std::vector<RunPtr>& runs, std::uint64_t seed);

private:
    void paint(QPainter& painter, bool isKey) const;
    void paintRows(QPainter& painter, const QRectF& area) const;
    void paintTask(QPainter& painter, const QRectF& area) const;
    void paintTable(QPainter& painter, const QRectF& area, bool isKey) const;
    Count steps() const { return std::min(run_->steps(), tableLines); }
    Neuron lastNeuron() const;
    QString number(double value) const;

    RunPtr run_;
    std::optional<Number> number_;
};

}  // namespace plab
