#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <vector>

#include "core/count.h"
#include "core/data/feature_map.h"
#include "core/data/origin.h"
#include "core/data/packed_rows.h"
#include "core/data/value_layout.h"

namespace plab {

/// A borrowed view of labelled rows.
struct Rows {
    const double* values = nullptr;
    const double* labels = nullptr;
    Count count = 0;
    int features = 0;
    /// If this is set, it holds the values, and `values` is null.
    const PackedRows* packed = nullptr;
    ValueLayout layout = ValueLayout::of(features, count);

    double at(Count row, int feature) const {
        return values ? values[layout.place(row, feature)] : packed->at(row, feature);
    }

    /// One row of any kind, indexed by feature.
    auto operator[](Count row) const {
        return std::views::iota(0, features) |
               std::views::transform([this, row](int feature) { return at(row, feature); });
    }

    /// The same, and quicker, for rows that are stored feature by feature.
    struct NarrowRow {
        const double* first;
        Count step;

        double operator[](Count feature) const { return first[feature * step]; }
    };
    NarrowRow narrowRow(Count row) const { return {values + row, count}; }
};

struct Interval {
    double low = 0;
    double high = 0;

    double length() const { return high - low; }
    double middle() const { return low / 2 + high / 2; }
    double magnitude() const { return high > -low ? high : -low; }
    bool operator==(const Interval&) const = default;
};

/// What the rows are about. The window has its own words for listings and gates.
enum class Subject { Table, Listings, Gate };

struct DataNames {
    Subject subject = Subject::Table;
    /// The built-in set's name; empty for any other data.
    std::string builtIn;
    /// From the user's file, where it has them. A missing name is empty.
    std::string title;
    std::vector<std::string> features;
    std::string positive;
    std::string negative;
    /// The values are those of the named features after this map.
    FeatureMap map = FeatureMap::None;
    /// The features are the pixels of a picture this wide, line by line. 0 says that they are not
    /// a picture. If it is unset, their number decides.
    std::optional<int> pictureWidth;
    /// Shared by a data set and all its edits, and by no other data. A Dataset fills it in.
    Count lineage = 0;
    /// Null unless the data was read from a table.
    std::shared_ptr<const Origin> origin;
    /// It may differ from the origin's table.
    bool edited = false;
};

/// Whether a point or a line means the same among the rows of both.
inline bool hasSameAxes(const DataNames& first, const DataNames& second) {
    return first.subject == second.subject && first.features == second.features;
}

struct DataColumns {
    /// In the order of their `ValueLayout`.
    std::vector<double> values;
    /// +1 or −1.
    std::vector<double> labels;
    /// The index of the phone listing that each row describes, or −1. Empty if no row has one.
    std::vector<int> listings;
    /// Each row's place in its origin's table, or −1 if it was added. Empty without such a table.
    std::vector<int> tableRows;
    /// For a part of a data set: each row's number in the whole. Otherwise empty.
    std::vector<int> numbers;
};

/// Immutable, so that runs, views and the undo history can share one copy between threads.
class Dataset {
public:
    Dataset(int features, DataColumns columns, DataNames names);

    Count size() const { return std::ssize(columns_.labels); }
    int features() const { return features_; }
    double at(Count row, int feature) const { return columns_.values[layout_.place(row, feature)]; }
    int label(Count row) const { return columns_.labels[row] > 0 ? 1 : -1; }
    /// What the window calls the row: its place on the Data page, from 1.
    Count number(Count row) const {
        return columns_.numbers.empty() ? row + 1 : columns_.numbers[row];
    }
    Count positives() const { return positives_; }
    bool hasBothClasses() const { return positives_ > 0 && positives_ < size(); }
    /// The width of the picture that the features form, or 0 if they form none.
    int pictureWidth() const;
    Interval range(int feature) const { return ranges_[feature]; }
    /// The greatest absolute value of any feature.
    double magnitude() const;
    /// A copy of one feature of every row.
    std::vector<double> column(int feature) const;
    ValueLayout layout() const { return layout_; }
    const DataColumns& columns() const { return columns_; }
    const DataNames& names() const { return names_; }

    Rows rows() const { return view(columns_.values); }
    /// The decimal places that make every value an integer, if there is such a number.
    std::optional<int> places() const { return places_; }
    /// The rows times 10^places. Only for data that has `places()`. They are made when first
    /// asked for, which after an edit is on the worker.
    Rows integerRows() const;
    /// The rows, or the integer rows, in the layout that the rule runs fastest on.
    Rows rowsForRule(bool asIntegers) const;

private:
    Rows view(const std::vector<double>& values) const {
        return {values.data(), columns_.labels.data(), size(), features_};
    }

    int features_;
    DataColumns columns_;
    ValueLayout layout_;
    DataNames names_;
    std::optional<int> places_;
    mutable std::mutex makingCopies_;
    mutable std::vector<double> integers_;
    /// Of the values as they are, and of the integers.
    mutable std::array<std::optional<PackedRows>, 2> packed_;
    std::vector<Interval> ranges_;
    Count positives_;
};

using DataPtr = std::shared_ptr<const Dataset>;

struct LabelledPoint {
    double x = 0;
    double y = 0;
    int label = 1;
};

DataPtr makePlaneData(std::span<const LabelledPoint> points, DataNames names = {});

/// A copy in memory that suits large data, with room for one more row of two features.
DataColumns copyOf(const DataColumns& columns);

/// The same rows under other names.
DataPtr renamed(const Dataset& data, DataNames names);

/// The given rows, in the given order.
DataPtr selectRows(const Dataset& data, std::span<const Count> rows, DataNames names);

/// The same, for rows that keep their numbers.
DataPtr partOf(const Dataset& data, std::span<const Count> rows);

}  // namespace plab
