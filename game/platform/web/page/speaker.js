/** Plays the sounds that the game has made. A browser allows none until the player has pressed something. */
const speaker = {
    /** @type {AudioContext | undefined} */
    context: undefined,
    /** @type {Map<number, AudioBuffer>} */
    sounds: new Map(),
    /** @type {number | undefined} */
    hush: undefined,

    /** @param {number} sound */
    knows(sound) {
        return speaker.sounds.has(sound);
    },

    /** @type {(sound: number, samples: Float32Array, sampleRate: number) => void} */
    learn(sound, samples, sampleRate) {
        const buffer = new AudioBuffer({ length: samples.length, sampleRate });
        buffer.getChannelData(0).set(samples);
        speaker.sounds.set(sound, buffer);
    },

    /** @type {(sound: number, gain: number) => void} */
    play(sound, gain) {
        if (navigator.userActivation?.hasBeenActive === false) return;
        const context = (speaker.context ??= new AudioContext());
        const source = new AudioBufferSourceNode(context, { buffer: speaker.sounds.get(sound) });
        source.connect(new GainNode(context, { gain })).connect(context.destination);
        context.resume();
        source.start();
        // An open sound device keeps the machine awake.
        clearTimeout(speaker.hush);
        speaker.hush = setTimeout(() => context.suspend(), 5000);
    },
};
