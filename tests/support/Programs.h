#pragma once

// Running the real programs.

#include "tests/support/Support.h"

#include <QProcess>
#include <QTemporaryDir>

namespace railwright::test {

struct Outcome {
    int status = 0;
    QByteArray out;
    QString messages;
};

/// With no display.
inline Outcome run(const QString& program, const QStringList& arguments, const QString& platform = {}) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    if (!platform.isEmpty())
        environment.insert("QT_QPA_PLATFORM", platform);
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.waitForFinished();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

inline Outcome cli(const QStringList& arguments) {
    return run(BINARY_DIR "/railwright-cli", arguments);
}

struct Folder : QTemporaryDir {
    [[nodiscard]] QString project(const std::string& fields) const {
        write(filePath("shot.railwright"), projectText(fields));
        return filePath("shot.railwright");
    }
};

} // namespace railwright::test
