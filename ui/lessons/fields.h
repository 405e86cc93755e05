#pragma once

// Each saved type lists its fields once, in a function `describe(fields, value)`, and that one list
// both writes and reads it. A field that a file leaves out keeps the value that it had.

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>
#include <cmath>

#include "core/fault.h"
#include "ui/lessons/scene.h"

namespace plab {

class Fields {
public:
    /// For writing. Data that is not built in is collected in `data`, and saved as its place there.
    explicit Fields(std::vector<DataPtr>& data) : data_(data) {}
    /// For reading. `path` leads to this object, for the message about a damaged field.
    Fields(std::vector<DataPtr>& data, QJsonObject object, QString path)
        : data_(data), object_(std::move(object)), path_(std::move(path)), reading_(true) {}

    bool reading() const { return reading_; }
    const QJsonObject& object() const { return object_; }

    template <class Value>
    void operator()(const char* name, Value& value) {
        if (!reading_) {
            if (const QJsonValue json = write(value); !json.isNull()) object_[name] = json;
        } else if (object_.contains(name)) {
            read(object_.value(name), value, path_ + name);
        }
    }

    template <class Value>
    void within(const char* name, Value& value, Value low, Value high) {
        (*this)(name, value);
        require(value >= low && value <= high, name);
    }

    /// An enumeration, saved as the name at its place in `names`.
    template <class Enum>
    void named(const char* name, Enum& value, const QStringList& names) {
        QString text = names.value(static_cast<int>(value));
        (*this)(name, text);
        require(names.contains(text), name);
        value = static_cast<Enum>(names.indexOf(text));
    }

    /// The same for one that may be unset, which is the first of `names`.
    template <class Enum>
    void named(const char* name, std::optional<Enum>& value, const QStringList& names) {
        int place = value ? 1 + std::to_underlying(*value) : 0;
        named(name, place, names);
        value = place > 0 ? std::optional(static_cast<Enum>(place - 1)) : std::nullopt;
    }

    void require(bool holds, const char* name) const {
        if (reading_) check(holds, path_ + name);
    }

private:
    static void check(bool holds, const QString& path) {
        if (!holds) throw Fault(FaultCode::DamagedLesson, 0, {path.toStdString()});
    }

    template <class Value>
    QJsonValue write(Value& value) {
        if constexpr (std::is_same_v<Value, bool> || std::is_same_v<Value, QString>) {
            return value;
        } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
            // A JSON number would round a long seed.
            return QString::number(value);
        } else if constexpr (std::is_arithmetic_v<Value>) {
            return static_cast<double>(value);
        } else if constexpr (requires { value.has_value(); }) {
            return value ? write(*value) : QJsonValue();
        } else if constexpr (requires { value.begin(); }) {
            QJsonArray array;
            for (auto& item : value) array.append(write(item));
            return array;
        } else {
            Fields inner(data_);
            describe(inner, value);
            return inner.object();
        }
    }

    template <class Value>
    void read(const QJsonValue& json, Value& value, const QString& path) {
        if constexpr (std::is_same_v<Value, bool>) {
            check(json.isBool(), path);
            value = json.toBool();
        } else if constexpr (std::is_same_v<Value, QString>) {
            check(json.isString(), path);
            value = json.toString();
        } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
            bool isNumber = false;
            value = json.toString().toULongLong(&isNumber);
            check(isNumber, path);
        } else if constexpr (std::is_arithmetic_v<Value>) {
            const double number = json.toDouble();
            check(json.isDouble() && std::isfinite(number), path);
            if constexpr (std::is_integral_v<Value>)
                check(number == std::floor(number) &&
                          std::abs(number) <= std::numeric_limits<int>::max(),
                      path);
            value = static_cast<Value>(number);
        } else if constexpr (requires { value.has_value(); }) {
            read(json, value ? *value : value.emplace(), path);
        } else if constexpr (requires { value.begin(); }) {
            readItems(json, value, path);
        } else {
            check(json.isObject(), path);
            Fields inner(data_, json.toObject(), path + '.');
            describe(inner, value);
        }
    }

    template <class Items>
    void readItems(const QJsonValue& json, Items& items, const QString& path) {
        const QJsonArray array = json.toArray();
        using Item = Items::value_type;
        constexpr bool cells = std::is_arithmetic_v<Item> || std::is_same_v<Item, std::string>;
        check(json.isArray() && array.size() <= (cells ? maxRows : Count{10} * maxScenes), path);
        if constexpr (requires { items.resize(0); }) items.resize(array.size());
        check(std::ssize(items) == array.size(), path);
        for (qsizetype index = 0; index < array.size(); ++index)
            read(array[index], items[index],
                 cells ? path : path + '.' + QString::number(index + 1));
    }

    static QJsonValue write(std::string& text) { return QString::fromStdString(text); }
    static QJsonValue write(Playhead& playhead) { return playheadText(playhead); }
    QJsonValue write(DataPtr& data);
    static void read(const QJsonValue& json, std::string& text, const QString& path);
    static void read(const QJsonValue& json, Playhead& playhead, const QString& path);
    void read(const QJsonValue& json, DataPtr& data, const QString& path);

    std::vector<DataPtr>& data_;
    QJsonObject object_;
    QString path_;
    bool reading_ = false;
};

void describeTie(Fields& fields, Tie& tie);
void describeMap(Fields& fields, FeatureMap& map);
void describe(Fields& fields, Neuron& neuron);
void describe(Fields& fields, TestChoice& test);
void describe(Fields& fields, Settings& settings);
/// Settings that are left out are the data's own defaults.
void describe(Fields& fields, Experiment& experiment);

}  // namespace plab
