#pragma once

#include "widgets/link/LinkedGame.h"

#include <memory>

class QWebSocketServer;

namespace railwright {

/// The live link, through which running games take each edit and say where their players are. It listens on loopback
/// only, and only while it is switched on. Opening another project switches it off.
class LiveLink : public QObject {
    Q_OBJECT

public:
    explicit LiveLink(Workspace& workspace);
    ~LiveLink() override;

    [[nodiscard]] bool isOn() const { return m_server != nullptr; }
    /// Throws an Error if the link cannot be switched on.
    void setOn(bool on);
    /// What a game connects to, with the token. It stays the same from one run of the editor to the next.
    [[nodiscard]] const QString& address() const { return m_address; }
    [[nodiscard]] const std::vector<LinkedGame*>& games() const { return m_games; }

    [[nodiscard]] bool showsPlayhead() const { return m_showsPlayhead; }
    void setShowsPlayhead(bool shows);

    /// Whether there is a stretch of play that has not been kept. It outlasts the game's connection.
    [[nodiscard]] bool isRecording() const { return m_recording.has_value(); }
    /// Whether the game has moved on since recording began, so that there is something to lose.
    [[nodiscard]] bool hasRecordedPlay() const;
    void startRecording();
    /// Makes what has been recorded a run that the player's subject replays. If that fails, the recording stays.
    void keepRecording();

Q_SIGNALS:
    void changed();

private:
    void close();
    void reclaimAddress() const;
    void admit(QWebSocket* socket);
    void dismiss(LinkedGame* game, const QString& reason);
    void follow(const LinkedGame* game, const GamePose& pose);

    Workspace& m_workspace;
    std::unique_ptr<QWebSocketServer> m_server;
    QString m_address;
    std::vector<LinkedGame*> m_games; ///< Children of this object. The viewport shows the last.
    QTimer m_reclaiming;
    bool m_showsPlayhead = false;
    std::optional<std::vector<GamePose>> m_recording;
};

} // namespace railwright
