#pragma once

#include <gmock/gmock.h>

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace plab {

struct Ending {
    /// −1 after a crash.
    int code = -1;
    std::string output;
    std::string errors;

    QJsonObject json() const { return QJsonDocument::fromJson(output.c_str()).object(); }
};

/// Runs the real executable in a folder of its own, with no display.
class Program : public testing::Test {
protected:
    Program() {
        for (const char* name :
             {"DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM"})
            environment.remove(name);
    }

    Ending run(const QString& arguments) const {
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.start(PLAB_PROGRAM, QProcess::splitCommand(arguments));
        EXPECT_TRUE(process.waitForFinished(120'000));
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    /// Expects that exit code, no output, and one line of errors that holds `words`.
    void expectRefusal(int code, const QString& arguments, const std::string& words) const {
        SCOPED_TRACE(arguments.toStdString());
        const Ending ending = run(arguments);
        EXPECT_EQ(ending.code, code);
        EXPECT_EQ(ending.output, "");
        EXPECT_THAT(ending.errors, testing::HasSubstr(words));
        EXPECT_EQ(ending.errors.find('\n'), ending.errors.size() - 1);
    }

    void write(const QString& name, const QByteArray& bytes) const {
        QFile file(folder.filePath(name));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    std::string read(const QString& name) const {
        QFile file(folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
    }

    QTemporaryDir folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
};

}  // namespace plab
