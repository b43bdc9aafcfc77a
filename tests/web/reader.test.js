// The page as a screen reader meets it: nothing here looks at the canvas.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { eventually, launch, linkTo, phone, scenariosIn, serve, small, stall } from './tab.js';

const browser = await launch();
const served = await serve();
const scenario = scenariosIn(browser);
after(() => browser.close());

const button = (tab, name) => tab.page.getByRole('button', { name, exact: typeof name === 'string' });
const hasFocus = (element) => eventually(() => `${element} lacks the focus`, () => element.evaluate((found) => found === document.activeElement));

/** A screen reader presses a button with no pointer. */
const activate = (tab, name) => button(tab, name).dispatchEvent('click');

async function hear(tab, words) {
    const log = async () => (await tab.page.getByRole('log').getByRole('paragraph').allTextContents()).reverse();
    await eventually(async () => `${words} is not among ${await log()}`, async () => (await log()).some((sentence) => words.test(sentence)));
    return (await log()).find((sentence) => words.test(sentence)).match(words);
}

scenario('a puzzle is won by the accessibility tree alone, from the spoken hint', async (open) => {
    const tab = await open(linkTo(served, stall));
    await hear(tab, /The stall\. 3 rows by 5 columns\. Reach the finish at row 1, column 5/);
    await hasFocus(tab.page.getByRole('application', { name: 'The stall' }));
    await activate(tab, 'Describe the board');
    await hear(tab, /Row 1: wall/);

    await activate(tab, 'Hint');
    for (let isLast = false, heard = ''; !isLast;) {
        const [sentence, moves, more] = await hear(tab, new RegExp(`^(?!${heard}$).*Hint: (.*?)(, and more)?\\.$`));
        for (const [, move, times] of moves.matchAll(/([a-z]+) ?(\d*)/g)) {
            for (let i = 0; i < Number(times || 1); ++i) await activate(tab, move === 'wait' ? 'Stay a turn' : `Move ${move}`);
        }
        [isLast, heard] = [!more && sentence.startsWith('Go to F'), sentence];
    }
    await hear(tab, /You reached the finish in 8 moves/);
    await tab.page.getByRole('dialog').getByRole('heading').first().waitFor();
}, phone);

scenario('the focus follows the keys, a reader can move it, and a press counts once', async (open) => {
    const tab = await open(served);
    await hasFocus(button(tab, /^Play/));
    await tab.press('ArrowDown');
    await hasFocus(button(tab, /^Map/));

    await button(tab, 'Settings').focus();
    await tab.press('Space');
    const size = tab.page.getByRole('dialog', { name: 'Settings' }).getByRole('slider', { name: 'Text size' });
    await size.focus();
    assert.equal(await button(tab, /^Map/).count(), 0);
    const values = [await size.getAttribute('aria-valuetext')];
    for (const step of [() => tab.press('ArrowRight'), () => button(tab, 'Text size: previous').click()]) {
        await step();
        values.push(await size.getAttribute('aria-valuetext'));
    }
    assert.deepEqual(values, ['100%', '110%', '100%']);

    await tab.press('Escape');
    await activate(tab, 'About');
    await tab.page.getByText(/PERMISSION & CONDITIONS/).first().waitFor();
});

scenario("a level's words are read as text", async (open) => {
    const title = '<b onclick=x>Bold</b>';
    const tab = await open(linkTo(served, `${small}\ntitle: ${title}\n`));
    await tab.page.getByRole('heading', { name: title }).waitFor();
    await hear(tab, /^<b onclick=x>Bold<\/b>/);
    assert.equal(await tab.page.locator('b').count(), 0);
});

scenario('Tab passes over unseen buttons, and a move takes the focus back so that Space waits', async (open) => {
    const tab = await open(linkTo(served, stall));
    await hear(tab, /The stall/);
    await tab.press('Tab');
    assert.equal(await tab.page.locator(':focus.unseen').count(), 0);
    await tab.press('ArrowRight');
    await hasFocus(tab.page.getByRole('application'));
    await tab.page.getByText('Moves 1').waitFor();
});

scenario("a dialog's objection is spoken, and a drag selects in a field that had no focus", async (open) => {
    const tab = await open(served);
    await activate(tab, 'Free play');
    await activate(tab, 'Enter a code');
    await tab.page.keyboard.type('zzz');
    await tab.press('Enter Tab');
    await hear(tab, /code/);
    const field = tab.page.getByRole('textbox');
    const { x, y, width, height } = await field.boundingBox();
    await tab.page.mouse.move(x + 2, y + height / 2);
    await tab.page.mouse.down();
    await tab.page.mouse.move(x + width - 2, y + height / 2, { steps: 4 });
    await tab.page.mouse.up();
    assert.equal(await field.evaluate((found) => found.selectionEnd - found.selectionStart), 3);
});
