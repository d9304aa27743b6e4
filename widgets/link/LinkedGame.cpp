#include "widgets/link/LinkedGame.h"

#include "core/base/Error.h"
#include "core/document/Values.h"
#include "core/io/export/Export.h"
#include "core/io/export/LinkMessages.h"
#include "widgets/controls/Text.h"
#include "widgets/link/Refusal.h"

#include <QWebSocket>

namespace railwright {
namespace {

constexpr quint64 mostBytesFromGame = 4096;
constexpr std::size_t mostBytesToGame = 60'000'000;
constexpr double mostMessagesPerSecond = 500;
constexpr double mostMessagesAtOnce = 5000; // Messages pile up while the editor is busy, through no fault of the game.

} // namespace

LinkedGame::LinkedGame(const Workspace& workspace, QWebSocket* socket, const GameTraits& traits)
    : m_workspace(workspace), m_socket(socket), m_engine(traits.engine), m_ownCamera(traits.ownCamera),
      m_outbox(*socket, traits.bufferBytes) {
    constexpr int pauseMilliseconds = 400;
    socket->setParent(this);
    socket->setMaxAllowedIncomingMessageSize(mostBytesFromGame);
    socket->setMaxAllowedIncomingFrameSize(mostBytesFromGame);
    connect(socket, &QWebSocket::textMessageReceived, this, &LinkedGame::receive);
    connect(socket, &QWebSocket::binaryMessageReceived, this, [this] { refuse("A message must be text."); });
    connect(socket, &QWebSocket::disconnected, this, [this] { Q_EMIT gone({}); });
    connect(socket, &QWebSocket::bytesWritten, this, &LinkedGame::sendWhatIsDue);
    connect(&workspace, &Workspace::changed, this, &LinkedGame::follow);
    for (const Job* job : {&m_settingsJob, &m_takeJob}) {
        connect(job, &Job::failed, this, &LinkedGame::setProblem);
        connect(job, &Job::runningChanged, this, &LinkedGame::sendWhatIsDue, Qt::QueuedConnection);
    }
    m_editing.setSingleShot(true);
    m_editing.setInterval(pauseMilliseconds);
    connect(&m_editing, &QTimer::timeout, this, &LinkedGame::sendWhatIsDue);
    m_sinceMessage.start();
    sendWhatIsDue();
}

LinkedGame::~LinkedGame() {
    m_socket->disconnect(this);
    m_socket->close(QWebSocketProtocol::CloseCodeGoingAway, "The live link was switched off.");
}

void LinkedGame::setShowsPlayhead(bool shows) {
    m_playheadIsDue = m_playheadIsDue || shows != m_showsPlayhead;
    m_showsPlayhead = shows;
    sendWhatIsDue();
}

void LinkedGame::follow(const EditorState& before, const EditorState& after) {
    if (before.whole != after.whole)
        m_editing.start();
    const bool moved = before.time != after.time || before.take() != after.take() || after.hasBakedMoreThan(before);
    m_playheadIsDue =
        m_playheadIsDue || ((m_showsPlayhead || after.replayed) && moved) || before.replayed != after.replayed;
    sendWhatIsDue();
}

void LinkedGame::sendWhatIsDue() {
    if (m_ownCamera || m_outbox.isWaiting() || m_socket->bytesToWrite() > 0 || !m_socket->isValid())
        return;
    if (std::exchange(m_playheadIsDue, false))
        sendPlayhead();
    const EditorState& state = m_workspace.state();
    // While someone drives or a finding is replayed, the program is not the project's own.
    if (!m_settingsJob.running() && state.whole != m_sentProgram && !state.program->recording && !state.loading())
        sendSettings();
    if (!m_takeJob.running())
        sendNextTake();
}

void LinkedGame::sendSettings() {
    m_sentProgram = m_workspace.state().whole;
    m_takes.clear();
    m_settingsJob.start([this, program = m_sentProgram, engine = &m_engine](const Progress& progress) {
        const ExportContents contents = contentsOf(*program);
        return [this, message = exportMessage(*program, contents, *engine, progress), takes = contents.bakedTakes] {
            m_takes = takes;
            setProblem({});
            send(message);
            if (!m_takeJob.running())
                sendNextTake();
        };
    });
}

void LinkedGame::sendNextTake() {
    const auto sourceOf = [this](Ref take) {
        return TakeSource(m_sentProgram->takeOf(take.id), find(m_sentProgram->project.sequences, take.id),
                          displayName(m_sentProgram->project, take));
    };
    std::optional<Ref> next;
    for (const Ref take : m_takes) {
        const TakeSource source = sourceOf(take);
        const bool isPlaying = std::get<std::string>(source) == m_playedTake;
        if (source != m_sentTakes[take.id] && (isPlaying || (!next && !m_editing.isActive())))
            next = take;
    }
    if (!next)
        return;
    m_sentTakes[next->id] = sourceOf(*next);
    m_takeJob.start([this, program = m_sentProgram, take = *next, engine = &m_engine](const Progress& progress) {
        return [this, message = takeMessage(*program, take, *engine, progress)] { send(message); };
    });
}

void LinkedGame::sendPlayhead() {
    const EditorState& state = m_workspace.state();
    if (!(m_showsPlayhead || state.replayed) || !state.take())
        return send(showMessage({}, {}, m_engine));
    const Project& project = state.shownProgram()->project;
    const auto [frame, notes] = state.take()->preview(state.time);
    std::optional<ShownPlayer> player;
    const Shared<RecordedMotion>& motion = state.program->recording;
    if (const Shared<Subject> subject = state.replayed && motion ? find(project.subjects, motion->subject) : nullptr)
        player = {subject->name, {motion->poseAt(state.time).position, motion->poseAt(state.time).yaw}};
    send(showMessage(displayName(project, takeRef(project, state.shownTake())), frame, m_engine, player));
}

void LinkedGame::send(const std::string& message) {
    if (message.size() > mostBytesToGame)
        setProblem("A take or the rails come to more than 60 MB, which is too much to send. Export them instead.");
    else
        m_outbox.send(QByteArray::fromStdString(message));
}

void LinkedGame::receive(const QString& message) {
    const double seconds = static_cast<double>(m_sinceMessage.nsecsElapsed()) / 1e9;
    m_sinceMessage.restart();
    m_backlog = std::max(m_backlog - seconds * mostMessagesPerSecond, 0.0);
    try {
        if (m_outbox.isWaiting() && isNextMessage(message.toStdString())) {
            m_outbox.sendNext();
            return;
        }
        if (++m_backlog > mostMessagesAtOnce)
            return refuse("The game sent more than 500 messages a second.");
        GamePose pose = readPose(message.toStdString(), m_engine, m_ownCamera);
        pose.restarted = !std::exchange(m_hasMoved, true);
        m_playedTake = pose.take;
        Q_EMIT moved(pose);
    } catch (const Error& error) {
        refuse("A message is wrong: " + qs(error.what()));
    }
}

void LinkedGame::refuse(const QString& reason) {
    m_socket->disconnect(this);
    closeWithReason(*m_socket, reason);
    Q_EMIT gone(reason);
}

void LinkedGame::setProblem(const QString& problem) {
    if (std::exchange(m_problem, problem) != problem)
        Q_EMIT problemChanged();
}

} // namespace railwright
