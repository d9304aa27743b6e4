#pragma once

// Helpers that run the real programs.

#include "tests/support/Support.h"

#include <QProcess>
#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/resource.h>
#endif

namespace railwright::test {

struct Outcome {
    int status = 0;
    QByteArray out;
    QString messages;
};

/// How a program is run, besides its arguments.
struct RunOptions {
    QList<std::pair<QString, QString>> variables;
    bool display = false;
    /// Limits in bytes on the program's data, on all its memory and on each file that it writes. The limits apply only
    /// where `canLimit` is true.
    std::optional<qint64> mostData;
    std::optional<qint64> mostMemory;
    std::optional<qint64> mostFileSize;
};

#ifdef Q_OS_LINUX
inline constexpr bool canLimit = true;

inline void applyLimits(QProcess& process, const RunOptions& surroundings) {
    process.setChildProcessModifier([surroundings] {
        const auto cap = [](auto resource, std::optional<qint64> most) {
            if (const rlimit limit{static_cast<rlim_t>(most.value_or(0)), static_cast<rlim_t>(most.value_or(0))}; most)
                setrlimit(resource, &limit);
        };
        cap(RLIMIT_DATA, surroundings.mostData);
        cap(RLIMIT_AS, surroundings.mostMemory);
        cap(RLIMIT_FSIZE, surroundings.mostFileSize);
        std::signal(SIGXFSZ, SIG_IGN);
    });
}
#else
inline constexpr bool canLimit = false;
inline void applyLimits(QProcess& /*process*/, const RunOptions& /*surroundings*/) {}
#endif

/// Runs a program and waits for it to end. The status is -1 if the program crashed, hung or did not start.
inline Outcome run(const QString& program, const QStringList& arguments, const RunOptions& surroundings = {}) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        if (!surroundings.display)
            environment.remove(name);
    for (const auto& [name, value] : surroundings.variables)
        environment.insert(name, value);
    process.setProcessEnvironment(environment);
    applyLimits(process, surroundings);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

inline Outcome cli(const QStringList& arguments) {
    return run(CLI_PROGRAM, arguments);
}

struct Folder : QTemporaryDir {
    [[nodiscard]] QString project(const std::string& fields) const {
        write(filePath("shot.railwright"), projectText(fields));
        return filePath("shot.railwright");
    }
};

} // namespace railwright::test
