#include "widgets/commands/Commands.h"
#include "widgets/controls/Text.h"

#include <QDir>

namespace railwright {

void addFileCommands(CommandList& list, const Workspace& workspace, ProjectFiles& files) {
    list.add({"file.new", "New Project", "Start with nothing.", "Ctrl+N", "new", [&] { files.startNew(); }});
    list.add({"file.open", "Open…", "Open a project, or start one from a level.", "Ctrl+O", "open",
              [&] { files.askToOpen(); }});
    list.add({"file.addLevel", "Add Level…", "Bring a level into this project.", "Ctrl+Shift+O", "level",
              [&] { files.askToAddLevel(); }});
    list.addSeparator();
    list.add({"file.save", "Save", "Save the project.", "Ctrl+S", "save", [&] { files.save(); }});
    list.add({"file.saveAs", "Save As…", "Save the project under another name.", "Ctrl+Shift+S", {}, [&] {
                  files.saveAs();
              }});
    list.add({"file.reload",
              "Reload",
              "Read the project from its file again. Undo takes that back.",
              {},
              {},
              [&] { files.reload(); },
              [&] { return !workspace.state().path.isEmpty(); }});
    list.addSeparator();
    for (const QFileInfo& sample : QDir(":/samples").entryInfoList({"*.railwright"})) {
        const QString name = sample.baseName();
        list.add(
            {"sample." + name, capitalised(name) + " Sample", "Open a copy of this sample.", {}, {}, [&files, name] {
                 files.openSample(name);
             }});
    }
}

} // namespace railwright
