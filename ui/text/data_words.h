#pragma once

#include <QCoreApplication>

#include "core/data/dataset.h"
#include "ui/text/prose.h"

namespace plab {

/// What to call a data set, its columns, its classes and its rows.
class DataWords {
    Q_DECLARE_TR_FUNCTIONS(DataWords)

public:
    explicit DataWords(const Dataset& data) : data_(data) {}

    QString title() const;
    static QString builtInTitle(std::string_view name);
    /// The number of rows, and of each class.
    Prose counts() const;
    /// Short, for a slider or a table head.
    QString feature(int index) const;
    /// With its unit, for an axis.
    QString axis(int index) const;
    QString className(int label) const;
    /// The class's marker and name, in its colour.
    Span classSpan(int label) const;
    /// Why an honest listing is so dear; empty for any other row.
    QString oddity(Count index) const;
    /// All that is known about a row, for hovering.
    Prose rowDetails(Count index) const;

    /// As the lists of feature maps name it.
    static QString mapName(FeatureMap map);
    /// Of every map, in order.
    static QStringList mapNames();
    static QString condition(int index);
    static QString labelText(int label) { return label > 0 ? "+1" : "−1"; }

private:
    /// What the neuron's input is made of, for mapped data.
    QString mappedFeature(int index) const;
    QString originalFeature(int index) const;

    const Dataset& data_;
};

/// 0 gives "₁".
QString subscript(int index);

}  // namespace plab
