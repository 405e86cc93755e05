#pragma once

#include <QString>
#include <functional>
#include <string>
#include <string_view>

#include "core/count.h"
#include "core/progress.h"

namespace plab {

/// The bytes of a file or a pipe. Throws a Fault if it cannot be read or is over the size limit.
std::string readFile(const QString& path, const Progress& progress = {});

bool isPipeOrDevice(const QString& path);

/// Tells one version of a file from another. It is empty for anything but a regular file.
struct FileStamp {
    qint64 size = -1;
    qint64 modifiedMilliseconds = 0;

    static FileStamp of(const QString& path);
    bool operator==(const FileStamp&) const = default;
};

using WriteBytes = std::function<void(std::string_view)>;

/// Writes whatever `produce` hands to its argument. The file is replaced only once all of it is
/// written, so a Fault, from here or from `produce`, leaves the old one as it was. A pipe or a
/// device is written into, and opening a pipe waits for its reader.
void writeFile(const QString& path, const std::function<void(const WriteBytes&)>& produce);

/// The same for a text of that many lines, with progress and cancelling.
void writeLines(const QString& path, Count lines, const Progress& progress,
                const std::function<void(const WriteBytes&)>& produce);

}  // namespace plab
