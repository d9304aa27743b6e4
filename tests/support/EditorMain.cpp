// Runs suites with the editor's theme and a renderer, and with settings and a data folder of their own.

#include "tests/support/Editor.h"
#include "widgets/controls/Theme.h"

#include <QDir>
#include <QScopeGuard>
#include <QSettings>
#include <QStandardPaths>

namespace railwright::test {
namespace {

Renderer* sharedRenderer = nullptr;

int withEditor(int& argc, char** argv, const std::function<int()>& run) {
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    QCoreApplication::setOrganizationName("railwright");
    qputenv("RAILWRIGHT_LINK_FILE", settings.filePath("link").toLocal8Bit());

    // The application's name chooses the data folder. A process that CrashTest starts is given its parent's name.
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setApplicationName(qEnvironmentVariable("RAILWRIGHT_TEST_NAME", QDir(settings.path()).dirName()));
    const auto tidyUp = qScopeGuard([data = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)] {
        QDir(data).removeRecursively();
    });

    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    Renderer::prepare();
    QApplication application(argc, argv);
    theme::apply(application);
    Renderer own;
    own.longestWait = std::chrono::hours(1); // What a test sees must not depend on how fast the machine draws.
    sharedRenderer = &own;
    return run();
}

} // namespace

Renderer& renderer() {
    return *sharedRenderer;
}

} // namespace railwright::test

int main(int argc, char** argv) {
    using namespace railwright::test;
    return runSuites(argc, argv, [&](const std::function<int()>& run) { return withEditor(argc, argv, run); });
}
