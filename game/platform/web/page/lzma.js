// Unpacks LZMA, which makes the program a third smaller than gzip does, and which browsers cannot read by themselves.
// It reads only what pack.mjs writes: a stream with no header, and with lc=3, lp=0 and pb=0.

/** Reads bits from a range coder. Each bit has a chance of being 0, out of 2048, which learns from the bits read with it. */
class RangeDecoder {
    /** The range and the code. They are unsigned, but as plain numbers of 32 bits they would be allocated at each change. */
    registers = new Int32Array([-1, 0]);
    next = 5;

    /** @param {Uint8Array} packed */
    constructor(packed) {
        this.packed = packed;
        this.registers[1] = new DataView(packed.buffer, packed.byteOffset).getInt32(1);
    }

    /** @param {number} count */
    static evenChances(count) {
        return new Uint16Array(count).fill(1024);
    }

    /** @type {(bound: number) => number} Keeps the part of the range that holds the code: 0 below the bound, or 1 above. */
    split(bound) {
        const { registers } = this;
        // A mask in place of a branch, which the processor could not predict.
        const bit = Number(registers[1] >>> 0 >= bound >>> 0);
        registers[0] = bound + (-bit & (registers[0] - bound - bound));
        registers[1] -= -bit & bound;
        return bit;
    }

    refill() {
        const { registers } = this;
        if (registers[0] >>> 24 !== 0) return;
        registers[0] <<= 8;
        registers[1] = (registers[1] << 8) | this.packed[this.next++];
    }

    /** @type {(chances: Uint16Array, index: number) => number} */
    bit(chances, index) {
        const chance = chances[index];
        const bit = this.split(Math.imul(this.registers[0] >>> 11, chance));
        chances[index] = chance + ((2048 - (-bit & 2017) - chance) >> 5); // a 32nd of the way to certainty
        this.refill();
        return bit;
    }

    /** @type {(count: number) => number} A number whose bits are as often 1 as 0. */
    evenBits(count) {
        let value = 0;
        for (let i = 0; i < count; ++i) {
            const half = this.registers[0] >>> 1;
            value = 2 * value + this.split(half);
            this.registers[0] = half;
            this.refill();
        }
        return value;
    }

    /** @type {(chances: Uint16Array, root: number, count: number) => number} A number whose higher bits choose the chance of the next. */
    tree(chances, root, count) {
        let node = 1;
        for (let i = 0; i < count; ++i) node = 2 * node + this.bit(chances, root + node);
        return node - (1 << count);
    }

    /** @type {(chances: Uint16Array, root: number, count: number) => number} The same, from the lowest bit. */
    reversedTree(chances, root, count) {
        let value = 0;
        for (let i = 0, node = 1; i < count; ++i) {
            const bit = this.bit(chances, root + node);
            node = 2 * node + bit;
            value |= bit << i;
        }
        return value;
    }
}

/** The stream is a series of literals, which are single bytes, and matches, which copy earlier bytes. */
class LzmaDecoder {
    written = 0;
    /** Sums up the last few literals and matches. It is below 7 after a literal. */
    state = 0;
    /** The distances of the last four matches, the latest first. */
    recent = new Int32Array([1, 1, 1, 1]);

    isMatch = RangeDecoder.evenChances(12);
    isRepeat = RangeDecoder.evenChances(12);
    isOlder = RangeDecoder.evenChances(3 * 12);
    isLong = RangeDecoder.evenChances(12);
    literals = RangeDecoder.evenChances(8 * 768);
    newLengths = RangeDecoder.evenChances(24 + 256);
    repeatLengths = RangeDecoder.evenChances(24 + 256);
    slots = RangeDecoder.evenChances(4 * 64);
    nearDistances = RangeDecoder.evenChances(128);
    farDistances = RangeDecoder.evenChances(16);

    /**
     * @param {Uint8Array} packed
     * @param {number} size Of what was packed, in bytes.
     */
    constructor(packed, size) {
        this.coder = new RangeDecoder(packed);
        this.bytes = new Uint8Array(size);
    }

    unpack() {
        while (this.written < this.bytes.length) {
            if (!this.coder.bit(this.isMatch, this.state)) this.literal();
            else this.copy(this.coder.bit(this.isRepeat, this.state) ? this.repeatedMatch() : this.newMatch());
        }
        return this.bytes;
    }

    literal() {
        const { bytes, coder, literals, state, written } = this;
        const root = written === 0 ? 0 : 768 * (bytes[written - 1] >> 5);
        // Just after a match, the byte that would have come next in it chooses the chances, until a bit differs from it.
        let guide = state < 7 ? 0 : 256;
        let expected = guide && bytes[written - this.recent[0]];
        let node = 1;
        while (node < 256) {
            expected <<= 1;
            const bit = coder.bit(literals, root + guide + (expected & guide) + node);
            node = 2 * node + bit;
            guide &= ~(expected ^ -bit);
        }
        bytes[this.written++] = node - 256;
        this.state = Math.max(0, state - (state < 10 ? 3 : 6));
    }

    /** Reads a match at a new distance, and returns its length. */
    newMatch() {
        const length = this.length(this.newLengths);
        this.putFirst(this.distance(length), 3);
        this.state = this.state < 7 ? 7 : 10;
        return length;
    }

    /** Reads a match at a recent distance, and returns its length. */
    repeatedMatch() {
        const { coder, state } = this;
        let age = 0;
        while (age < 3 && coder.bit(this.isOlder, 12 * age + state)) ++age;
        if (age === 0 && !coder.bit(this.isLong, state)) {
            this.state = state < 7 ? 9 : 11;
            return 1;
        }
        this.putFirst(this.recent[age], age);
        this.state = state < 7 ? 8 : 11;
        return this.length(this.repeatLengths);
    }

    /** @type {(distance: number, dropped: number) => void} */
    putFirst(distance, dropped) {
        for (let age = dropped; age > 0; --age) this.recent[age] = this.recent[age - 1];
        this.recent[0] = distance;
    }

    /** @type {(chances: Uint16Array) => number} */
    length(chances) {
        const { coder } = this;
        if (!coder.bit(chances, 0)) return 2 + coder.tree(chances, 8, 3);
        if (!coder.bit(chances, 1)) return 10 + coder.tree(chances, 16, 3);
        return 18 + coder.tree(chances, 24, 8);
    }

    /** @type {(length: number) => number} The slot gives its two highest bits, and how many follow. */
    distance(length) {
        const { coder } = this;
        const slot = coder.tree(this.slots, 64 * Math.min(length - 2, 3), 6);
        if (slot < 4) return 1 + slot;
        const count = (slot >> 1) - 1;
        const high = (2 + (slot & 1)) << count;
        if (slot < 14) return 1 + high + coder.reversedTree(this.nearDistances, high - slot, count);
        return 1 + high + 16 * coder.evenBits(count - 4) + coder.reversedTree(this.farDistances, 0, 4);
    }

    /** @param {number} length A match may overlap what it writes, so it is copied a byte at a time. */
    copy(length) {
        const { bytes, written } = this;
        const distance = this.recent[0];
        for (let i = written; i < written + length; ++i) bytes[i] = bytes[i - distance];
        this.written += length;
    }
}
