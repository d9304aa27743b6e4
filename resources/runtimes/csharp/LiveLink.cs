// The game's side of the live link. A build has it only if it defines RAILWRIGHT_LINK.
#if UNITY_EDITOR || RAILWRIGHT_LINK

using System;
using System.Collections.Concurrent;
using System.IO;
using System.Net.WebSockets;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Railwright {

/// A message from the editor. Each type fills only some of the fields.
[Serializable]
public class LinkMessage {
    public string type, name;
    public double fps;
    public ExportData export;
    public TakeData take;
    public Frame frame;
    public LinkPlayer player;
}

/// Where a replay in the editor has the player. `subject` is null or empty if there is no replay.
[Serializable]
public struct LinkPlayer {
    public string subject;
    /// The player's feet, and the way that it faces.
    public Vec3 position, forward;
}

[Serializable]
public struct LinkLook {
    public double yaw, pitch;
}

/// What the game says about a frame. The link fills in `type`, `time` and `camera`.
[Serializable]
public class LinkPose {
    public string type = "pose";
    public double time;
    /// The names of the subject that the player is, and of the take that is playing. Edits to that take are sent first.
    public string subject = "", take = "";
    /// The player's feet, and the way that it faces.
    public Vec3 position, forward;
    /// The sum of everything that the game has given Look.
    public LinkLook look;
    public Frame camera;
}

/// Keeps an export up to date with the editor while the game runs. It connects again whenever the editor returns.
/// Messages are read on another thread, and the export changes only inside Step.
public sealed class LiveLink : IDisposable {
    const int RetryMilliseconds = 500;
    const double LeastSecondsBetweenPoses = 0.004;

    readonly Export export;
    readonly Func<string, LinkMessage> parse;
    readonly Func<LinkPose, string> print;
    readonly ConcurrentQueue<LinkMessage> inbox = new ConcurrentQueue<LinkMessage>();
    readonly CancellationTokenSource closing = new CancellationTokenSource();
    volatile ClientWebSocket socket;
    Task sending = Task.CompletedTask;
    double time, sentAt = double.NegativeInfinity;
    bool isCutDue; // Not every frame is sent, but every cut must be.
    string complaint = "";

    /// `parse` and `print` are the game's JSON library. The editor's address is read from the file that it writes. A
    /// game that keeps its own camera gives a null export, and gives Step that camera's frames in Unity's space.
    public LiveLink(Export export, Func<string, LinkMessage> parse, Func<LinkPose, string> print) {
        this.export = export;
        this.parse = parse;
        this.print = print;
        if (export != null)
            Warned += export.Warn;
        string query = $"?engine={export?.Data.engine ?? "unity&camera=own"}&version=1";
        Task.Run(() => KeepConnected(query));
    }

    /// Says why the editor has closed the link. The export, if there is one, passes this on too.
    public event Action<string> Warned;

    public bool Connected => socket?.State == WebSocketState.Open;

    /// While the editor is scrubbing, the name of its take, its frame and any replayed player. Otherwise null.
    public LinkMessage Shown { get; private set; }

    static string AddressFile =>
        Environment.GetEnvironmentVariable("RAILWRIGHT_LINK_FILE") ??
        Path.Combine(Environment.GetFolderPath(Environment.SpecialFolder.UserProfile), ".railwright", "link");

    /// Takes the editor's edits, and tells it about a frame that lasted `seconds`. Returns the frame to show, which is
    /// the editor's while it is scrubbing.
    public Frame Step(Frame frame, LinkPose pose, double seconds) {
        for (LinkMessage message; inbox.TryDequeue(out message);)
            Apply(message);
        pose.time = time += seconds;
        frame = pose.camera = Shown?.frame ?? frame;
        pose.camera.faded = null; // The editor has no use for the list.
        pose.camera.cut = isCutDue |= frame.cut;
        ClientWebSocket open = socket;
        if (open?.State == WebSocketState.Open && time - sentAt >= LeastSecondsBetweenPoses) {
            sentAt = time;
            isCutDue = false;
            var bytes = new ArraySegment<byte>(Encoding.UTF8.GetBytes(print(pose)));
            // A socket takes one message at a time.
            sending = sending
                          .ContinueWith(
                              _ => open.SendAsync(bytes, WebSocketMessageType.Text, true, closing.Token),
                              TaskScheduler.Default)
                          .Unwrap();
        }
        return frame;
    }

    public void Dispose() { closing.Cancel(); }

    void Apply(LinkMessage message) {
        if (message.type == "export")
            export.Update(message.export);
        else if (message.type == "take")
            export.UpdateTake(message.take, message.fps);
        else if (message.type == "show")
            Shown = string.IsNullOrEmpty(message.name) ? null : message;
        else if (message.type == "closed" && complaint != message.name)
            Warned?.Invoke("Railwright closed the live link. " + (complaint = message.name));
    }

    async Task KeepConnected(string query) {
        while (!closing.IsCancellationRequested) {
            try {
                if (File.Exists(AddressFile))
                    await Listen(new Uri(File.ReadAllText(AddressFile).Trim() + query));
            } catch (Exception error) when (error is WebSocketException || error is IOException) {
                // The editor is not there, or has gone.
            }
            inbox.Enqueue(new LinkMessage { type = "show" });
            await Task.Delay(RetryMilliseconds, closing.Token);
        }
    }

    async Task Listen(Uri address) {
        using (var client = new ClientWebSocket()) {
            client.Options.Proxy = null;
            await client.ConnectAsync(address, closing.Token);
            socket = client;
            var buffer = new ArraySegment<byte>(new byte[65536]);
            var text = new MemoryStream();
            while (client.State == WebSocketState.Open) {
                WebSocketReceiveResult part = await client.ReceiveAsync(buffer, closing.Token);
                text.Write(buffer.Array, 0, part.Count);
                if (part.MessageType == WebSocketMessageType.Close) {
                    inbox.Enqueue(new LinkMessage { type = "closed", name = part.CloseStatusDescription ?? "" });
                } else if (part.EndOfMessage) {
                    inbox.Enqueue(parse(Encoding.UTF8.GetString(text.ToArray())));
                    text.SetLength(0);
                }
            }
        }
    }
}

}

#endif
