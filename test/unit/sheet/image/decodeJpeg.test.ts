import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { Random } from '../../../../src/domain/Random';
import { decodeJpeg } from '../../../../src/sheet/sources/image/jpeg/decodeJpeg';

/** Blotches of 21 by 18 saved by Pillow, each with the SHA-1 of the RGBA that libjpeg-turbo gives. */
const SAMPLES = [
  {
    name: '4:2:0, progressive',
    sha1: 'd8dd22e5a11fd1a6065588b8bb242ff005f54529',
    file: Buffer.from(
      `
      /9j/4AAQSkZJRgABAQAAAQABAAD/2wBDABALDA4MChAODQ4SERATGCgaGBYWGDEjJR0oOjM9PDkzODdASFxOQERX
      RTc4UG1RV19iZ2hnPk1xeXBkeFxlZ2P/2wBDARESEhgVGC8aGi9jQjhCY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2Nj
      Y2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2P/wgARCAASABUDASIAAhEBAxEB/8QAGQABAAIDAAAAAAAAAAAAAAAA
      AAEEAgMF/8QAGAEAAgMAAAAAAAAAAAAAAAAAAgQAAQP/2gAMAwEAAhADEAAAAdU4RY9BRHhaohOBFv/EABwQAAIC
      AgMAAAAAAAAAAAAAAAECAAMSMRMhMv/aAAgBAQABBQI2ssw5YvQYFlrYiGwrLfA0uv/EABwRAAIBBQEAAAAAAAAA
      AAAAAAACARESITEzYf/aAAgBAwEBPwGVWlymfSeQ2z//xAAbEQABBAMAAAAAAAAAAAAAAAAAAQIxQRETUf/aAAgB
      AgEBPwHXdmHcEkbB/8QAGhAAAQUBAAAAAAAAAAAAAAAAAAEQERIxIf/aAAgBAQAGPwLhZrYQRrK3/8QAGxAAAwEB
      AAMAAAAAAAAAAAAAAAERMSEQQXH/2gAIAQEAAT8hxiLhNWiKQ8suPQkjlGEL6NfKf//aAAwDAQACAAMAAAAQmB8+
      /8QAGxEAAgIDAQAAAAAAAAAAAAAAAAERMUGBobH/2gAIAQMBAT8QgURFoSz6Rdr0tP/EABsRAQACAgMAAAAAAAAA
      AAAAAAEAETFhIbHB/9oACAECAQE/EF8V2bICZO7J7dTBP//EAB4QAQACAgEFAAAAAAAAAAAAAAEAIRExEEFhcZGh
      /9oACAEBAAE/ELtXmDi5sx6QS3UZq6d8WIiixygnvwfgmqf/2Q==`,
      'base64',
    ),
  },
  {
    name: '4:2:2, with restart markers',
    sha1: '8922f6f8170730d2b97b0088265250d4ec02e1d5',
    file: Buffer.from(
      `
      /9j/4AAQSkZJRgABAQAAAQABAAD/2wBDABALDA4MChAODQ4SERATGCgaGBYWGDEjJR0oOjM9PDkzODdASFxOQERX
      RTc4UG1RV19iZ2hnPk1xeXBkeFxlZ2P/2wBDARESEhgVGC8aGi9jQjhCY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2Nj
      Y2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2P/wAARCAASABUDASEAAhEBAxEB/8QAGAAAAwEBAAAAAAAAAAAAAAAA
      AAEEBQL/xAAjEAABBAIBAwUAAAAAAAAAAAACAAEDBAUhETNRcRIxNEFC/8QAGQEBAAIDAAAAAAAAAAAAAAAABAMF
      AAEC/8QAJxEAAgECBQEJAAAAAAAAAAAAAQIAAxEEEjJRsTETFCEiNEFSgZH/3QAEAAL/2gAMAwEAAhEDEQA/AJpc
      tbrbjAX8ptQPKOFgG5Idnx9KNqLZhX3h2w4osNvHibFcBhiYHf2QnIHZQxHWGBxjC4Wf/9CG3DJZqFZIHicdejul
      j7csYvGLuLFp3SThbgDN0mFi+Hsw0++87lyMlc3jEXlZv33Que4s3mFS0ruxqfO0/9GnKfBNYcfRk8Jiav3iTP6U
      /XMK3RZC3T0iVtTWZ//Z`,
      'base64',
    ),
  },
  {
    name: 'plain RGB',
    sha1: 'e8506b40afbe7464296bb194ffabde3786df3c9d',
    file: Buffer.from(
      `
      /9j/7gAOQWRvYmUAZAAAAAAA/9sAQwAQCwwODAoQDg0OEhEQExgoGhgWFhgxIyUdKDozPTw5Mzg3QEhcTkBEV0U3
      OFBtUVdfYmdoZz5NcXlwZHhcZWdj/8AAEQgAEgAVA1IRAEcRAEIRAP/EABkAAAMBAQEAAAAAAAAAAAAAAAQFBgMC
      Af/EADAQAAEDAwAGCQQDAAAAAAAAAAIBAwQABRETFCExNFEGEiIzNUFhcfAVI0PRcoGx/9oADANSAEcAQgAAPwAA
      40qA4jkYOtjnWLvSqXB2CAY9aEkLOvbKum0msJsEU3UJDtyzikyUzpWu0qetEyIR3soj7aZRdrmPKhrfZZLiuvKH
      3WNuPWj4R3k4wk1HFQ8l+JTgWbbBTQG8SKNWNmGS/bm3HQRDXeiVzCky22F0sc3EzvWpG8xfqMI56jqyhs0XP5il
      IWNxIhEkxWSRaykOnFyIirWsb/n9V1Y7o8jWhTIiiYUuVDWy2vtOvFrpGGe2tLHHZsY1abkn1U3Ypg7fkjOK1qet
      Y/LzrSRAkOuqUW5ELS7kHd/lXQeHn7170g4E6c3Thyqd6Td5D9/3SS0cNJ9qW23w24/x/VLH+9Wi4PCjQ9k8Nbr/
      2Q==`,
      'base64',
    ),
  },
];

describe('decodeJpeg', () => {
  for (const { name, sha1, file } of SAMPLES) {
    it(`gives exactly the pixels of libjpeg-turbo for ${name}`, () => {
      assert.equal(createHash('sha1').update(decodeJpeg(file).data).digest('hex'), sha1);
    });
  }

  it('answers a mutated file with pixels or in plain words', () => {
    const random = new Random(1);
    let decoded = 0;
    for (let round = 0; round < 600; round++) {
      const file = Uint8Array.from(SAMPLES[round % SAMPLES.length].file);
      file[random.integer(file.length)] ^= 1 << random.integer(8);
      try {
        const { width, height, data } = decodeJpeg(file);
        assert.equal(data.length, 4 * width * height);
        decoded++;
      } catch (error) {
        assert.equal(error.name, 'Error', error.stack);
      }
    }
    assert.ok(decoded > 300 && decoded < 600);
  });
});
