#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringList>
#include <string>
#include <type_traits>
#include <vector>

#include "core/decimal.h"

namespace plab {

/// A JSON object to print. Unlike QJsonObject it keeps its fields in order, never writes −0, and
/// holds ten million epochs as plain text.
class JsonObject {
public:
    /// Takes a bool, a number, a string, an object, or a vector of one of them.
    template <class Value>
    JsonObject& add(const std::string& name, const Value& value) {
        fields_ += (fields_.empty() ? "" : ",\n ") + encodeText(name) + ": " + encode(value);
        return *this;
    }

    QString text() const { return QString::fromStdString('{' + fields_ + '}'); }

private:
    static std::string encodeText(const std::string& value) {
        // Qt writes only arrays and objects, so the string goes in one and the brackets come off.
        const QJsonDocument document(QJsonArray{QString::fromStdString(value)});
        return document.toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
    }

    template <class Value>
    static std::string encode(const Value& value) {
        if constexpr (std::is_same_v<Value, bool>) {
            return value ? "true" : "false";
        } else if constexpr (std::is_integral_v<Value>) {
            return std::to_string(value);
        } else if constexpr (std::is_floating_point_v<Value>) {
            return shortestText(value);
        } else if constexpr (std::is_same_v<Value, JsonObject>) {
            return '{' + value.fields_ + '}';
        } else if constexpr (std::is_convertible_v<Value, std::string>) {
            return encodeText(value);
        } else {
            std::string items;
            for (const auto& item : value) items += (items.empty() ? "" : ", ") + encode(item);
            return '[' + items + ']';
        }
    }

    std::string fields_;
};

}  // namespace plab
