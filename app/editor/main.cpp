#include "core/base/Error.h"
#include "widgets/controls/Theme.h"
#include "widgets/window/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>

#include <iostream>

namespace {

/// Qt would abort, with words about plug-ins.
bool lacksDisplay() {
#ifdef Q_OS_LINUX
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

/// Answers --help and --version, and gives the file to open.
QString fileFrom(const QCoreApplication& application) {
    QCommandLineParser parser;
    parser.setApplicationDescription("An editor for game camera rails.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("file", "A .railwright project, or a glTF, GLB, OBJ or FBX level.", "[file]");
    parser.process(application);
    return parser.positionalArguments().value(0);
}

} // namespace

int main(int argc, char** argv) {
    using namespace railwright;
    QCoreApplication::setOrganizationName("railwright");
    QCoreApplication::setApplicationName("railwright");
    QCoreApplication::setApplicationVersion(RAILWRIGHT_VERSION);
    if (lacksDisplay()) {
        fileFrom(QCoreApplication(argc, argv));
        std::cerr << "railwright: there is no display to open a window on. railwright-cli works without one.\n";
        return 2;
    }
    Renderer::prepare();
    QApplication application(argc, argv);
    const QString file = fileFrom(application);
    theme::apply(application);

    std::unique_ptr<Renderer> renderer;
    try {
        renderer = std::make_unique<Renderer>();
    } catch (const Error& error) {
        std::cerr << "railwright: " << error.what() << '\n';
        if (QApplication::platformName() != "offscreen")
            QMessageBox::critical(nullptr, "Railwright", error.what());
        return 2;
    }
    Workspace workspace;
    MainWindow window(workspace, *renderer);
    QObject::connect(&workspace, &Workspace::failed,
                     [](const QString& message) { std::cerr << "railwright: " << message.toStdString() << '\n'; });
    if (file.isEmpty()) {
        window.files().openSample("courtyard");
    } else {
        window.files().startNew();
        window.files().open(file);
    }
    window.show();
    return QApplication::exec();
}
