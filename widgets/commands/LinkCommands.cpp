#include "widgets/commands/Commands.h"
#include "widgets/controls/Questions.h"

#include <QClipboard>
#include <QGuiApplication>

namespace railwright {

bool settleRecording(QWidget* window, LiveLink& link) {
    if (!link.hasRecordedPlay())
        return true;
    const int answer = ask(window, "Recorded Play", "Keep the play that is being recorded?", {"Keep", "Discard"});
    if (answer == 0)
        link.keepRecording();
    return answer == 1 || (answer == 0 && !link.isRecording());
}

void addLinkCommands(CommandList& list, Workspace& workspace, LiveLink& link, AutoExport& autoExport) {
    QObject::connect(&link, &LiveLink::changed, &link, [&list] { list.refresh(); });
    list.add({"game.link",
              "Live Link",
              "Let games on this computer take each edit while they run, and show their player here.",
              "Ctrl+G",
              {},
              [&] { workspace.attempt([&] { link.setOn(!link.isOn()); }); },
              {},
              [&] { return link.isOn(); }});
    list.add({"game.address",
              "Copy Link Address",
              "A web game needs this address. Godot and Unity find it for themselves.",
              {},
              {},
              [&] {
                  QGuiApplication::clipboard()->setText(link.address());
                  Q_EMIT workspace.informed(
                      "Copied the live link's address. Anyone who has it on this computer can read the project.");
              },
              [&] { return link.isOn(); }});
    list.add({"game.scrub",
              "Show Playhead in Game",
              "The game shows the active take at the playhead, in place of its own camera.",
              {},
              {},
              [&] { link.setShowsPlayhead(!link.showsPlayhead()); },
              [&] { return link.isOn(); },
              [&] { return link.showsPlayhead(); }});
    list.add({"game.record",
              "Record Play",
              "Record the game's player, and keep that as a run to tune the cameras against.",
              "Ctrl+Shift+G",
              "record",
              [&] { link.isRecording() ? link.keepRecording() : link.startRecording(); },
              [&] { return link.isRecording() || !link.games().empty(); },
              {},
              [&] { return QString(link.isRecording() ? "Keep Recorded Play" : "Record Play"); }});
    list.addSeparator();
    list.add({"game.autoExport",
              "Export on Every Change",
              "Export again after each edit, for an engine that has no live link and watches the file.",
              {},
              {},
              [&] { workspace.attempt([&] { autoExport.setOn(!autoExport.isOn()); }); },
              {},
              [&] { return autoExport.isOn(); }});
}

} // namespace railwright
