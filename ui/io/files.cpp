#include "ui/io/files.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include "core/fault.h"
#include "core/large_buffer.h"

namespace plab {
namespace {

Fault fileFault(FaultCode code, const QFileDevice& file) {
    return Fault(code, 0, {file.fileName().toStdString(), file.errorString().toStdString()});
}

}  // namespace

std::string readFile(const QString& path, const Progress& progress) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw fileFault(FaultCode::CannotRead, file);
    if (file.size() > maxFileBytes) throw Fault(FaultCode::FileTooLarge);

    // A pipe has no size, so the limit is checked as the bytes come too.
    std::string bytes;
    reserveLarge(bytes, file.size());
    std::string piece(1 << 16, '\0');
    while (const qint64 size = file.read(piece.data(), std::ssize(piece))) {
        if (size < 0) throw fileFault(FaultCode::CannotRead, file);
        if (std::ssize(bytes) + size > maxFileBytes) throw Fault(FaultCode::FileTooLarge);
        bytes.append(piece, 0, size);
        progress.throwIfCancelled();
    }
    return bytes;
}

bool isPipeOrDevice(const QString& path) {
    const QFileInfo file(path);
    return file.exists() && !file.isFile() && !file.isDir();
}

FileStamp FileStamp::of(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile()) return {};
    return {file.size(), file.lastModified().toMSecsSinceEpoch()};
}

void writeFile(const QString& path, const std::function<void(const WriteBytes&)>& produce) {
    // A QSaveFile would put a regular file in the place of a pipe or a device.
    const bool direct = isPipeOrDevice(path);
    QFile stream(path);
    QSaveFile replacement(path);
    QFileDevice& file = direct ? static_cast<QFileDevice&>(stream) : replacement;
    // Unbuffered, because Qt 6.4 loses the reason when it cannot flush, as on a full disk.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw fileFault(FaultCode::CannotWrite, file);
    produce([&](std::string_view bytes) {
        // A short write has no reason yet; the next one does.
        while (!bytes.empty()) {
            const qint64 written = file.write(bytes.data(), std::ssize(bytes));
            if (written <= 0) throw fileFault(FaultCode::CannotWrite, file);
            bytes.remove_prefix(written);
        }
    });
    if (!direct && !replacement.commit()) throw fileFault(FaultCode::CannotWrite, file);
}

void writeLines(const QString& path, Count lines, const Progress& progress,
                const std::function<void(const WriteBytes&)>& produce) {
    writeFile(path, [&](const WriteBytes& write) {
        double written = 0;
        produce([&](std::string_view piece) {
            written += std::ranges::count(piece, '\n');
            progress.report(written / lines);
            write(piece);
        });
    });
}

}  // namespace plab
