#include "widgets/commands/Commands.h"
#include "widgets/controls/Theme.h"

namespace railwright {

void addPlayCommands(CommandList& list, Workspace& workspace, DriveMode& driveMode) {
    const EditorState& state = workspace.state();
    const auto playable = [&] { return state.duration() > 0; };
    QAction* play = list.add({"play.play", "Play or Pause", "Play the active take, or stop where it is.", "Space",
                              "play", [&] { workspace.playback().setPlaying(!state.playing); }, playable});
    play->setAutoRepeat(false);
    QObject::connect(&workspace, &Workspace::changed, play,
                     [play](const EditorState& before, const EditorState& after) {
                         if (before.playing != after.playing)
                             play->setIcon(theme::icon(after.playing ? "pause" : "play"));
                     });
    list.add({"play.loop",
              "Loop",
              "Start again at the end.",
              "Ctrl+L",
              "loop",
              [&] { workspace.playback().setLooping(!state.looping); },
              {},
              [&] { return state.looping; }});
    list.addSeparator();
    list.add({"play.start", "Go to Start", "Go to the first frame.", "Home", "start",
              [&] { workspace.playback().seek(0); }, playable});
    list.add({"play.back", "Previous Frame", "Pause, and go back one frame.", ",", "back",
              [&] { workspace.playback().stepFrames(-1); }, playable});
    list.add({"play.forward", "Next Frame", "Pause, and go on one frame.", ".", "forward",
              [&] { workspace.playback().stepFrames(1); }, playable});
    list.add({"play.end", "Go to End", "Pause on the last frame.", "End", "end",
              [&] {
                  workspace.playback().setPlaying(false);
                  workspace.playback().seek(state.duration() + 1);
              },
              playable});
    list.addSeparator();
    const auto range = [&] { return state.range.value_or(Span{0, state.duration()}); };
    list.add({"play.from",
              "Loop from Here",
              "Start the loop range at the playhead. Shift+drag on the timeline sets it too.",
              "Ctrl+[",
              {},
              [&, range] { workspace.playback().setRange(Span{state.time, range().end}); },
              playable});
    list.add({"play.to",
              "Loop to Here",
              "End the loop range at the playhead.",
              "Ctrl+]",
              {},
              [&, range] { workspace.playback().setRange(Span{range().start, state.time}); },
              playable});
    list.add({"play.whole",
              "Loop the Whole Take",
              "Clear the loop range.",
              {},
              {},
              [&] { workspace.playback().setRange(std::nullopt); },
              [&] { return state.range.has_value(); }});
    list.addSeparator();
    list.add({"play.drive",
              "Drive",
              "Steer the subject through the level with W A S D, and watch its camera react.",
              "V",
              "drive",
              [&] {
                  if (state.driving())
                      workspace.playback().setRecording(nullptr);
                  else
                      workspace.attempt([&] { driveMode.start(); });
              },
              {},
              [&] { return state.driving(); }});
    list.add({"play.keep", "Keep Run",
              "Make the last drive a timed rail that the subject replays, to try against other settings.",
              "Return; Enter", "record", [&] { driveMode.keep(); }, [&] { return driveMode.hasRecording(); }});
}

} // namespace railwright
