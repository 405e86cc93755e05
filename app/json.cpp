#include "app/json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace plab {

std::string JsonObject::encodeText(const std::string& value) {
    // Qt writes only arrays and objects, so the string goes in one and the brackets come off.
    const QJsonDocument document(QJsonArray{QString::fromStdString(value)});
    return document.toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
}

}  // namespace plab
